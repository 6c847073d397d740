weapon:
  - name: Pipe Rifle
    source: SR-2
    aliases: [Zip Gun]
    formerly: [rifle]
    picture: rifle.svg
    damage: 1d10+2
    price: 140
    weight: 2+d4kg
    reach: 1,000
    hands: Two
    loud: yes
    traits: [loud, slow]
    ammo: loose-rounds
    backup: shiv
    quirks: [Jams, "Kicks for d4"]
    cousins: [shiv, sawn-off]
    sights: {near: +3, far: -0.25}
    modes:
      - {mode: Single, shots: 1}
      - {mode: Burst, shots: d4+1}
    text: "Loud, and *slow* to load. {gm: It is stolen.}"
    notes: [Costs 2 AP.]
    errata:
      - {printed: d10, used: 1d10+2, why: The table says so.}
  - name: Sawn-off Pipe Rifle
    id: sawn-off
    variant-of: pipe-rifle
    damage: 1d8 (2d8 at arm's length)
  - {name: Shiv, damage: d4, price: 1/8, reach: -, traits: [quiet]}
relic:
  - {name: Arc Pistol, also: weapon, power: One cell, curse: It hums at night., damage: 2d8, price: 900}
  - {name: Iron Crown, gm: true}
caste:
  - {name: Nomad, pay: 2}
  - {name: Farmer, pay: 5}
mutation:
  - name: Thick Hide
    effects: [{add to health: d6}, {take from looks: 2}]
  - name: Withered
    effects: [{age: d4}, {take from health: age}]
  - {name: Spark, power: 2d6}
term:
  - {name: Action Point, aliases: [AP], text: What an action costs.}
scene:
  - {name: Gate, text: "Go on to the [[yard]]."}
  - {name: Yard, text: "Climb the [[tower]], or go back to the [[gate]]."}
  - {name: Tower, text: The end.}
traitor:
  - {name: The Miller}
