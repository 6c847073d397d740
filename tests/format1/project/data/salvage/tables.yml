table:
  - name: Locker
    source: SR-4
    aliases: [Footlocker]
    formerly: [chest]
    text: Roll once a room.
    notes: [It may be trapped.]
    roll: d100
    rows:
      == Common ==:
      01-40: Empty
      41–80: "**{3d6}** silver coins"
      == Rare ==:
      81-95: "A [[pipe-rifle]] {3 in 10: and a [[shiv|blade]] | and no [[~shiv]]}"
      96-00: "Two finds: {locker} and {locker}"
  - name: Loose Rounds
    roll: d6
    rows:
      1-4: None
      5-6: "{d4} rounds"
    errata:
      - {printed: 1-4 and 4-6, used: 1-4 and 5-6, why: A roll of 4 had two results., odds: true}
  - name: Weather
    rows:
      - {text: Clear, weight: 3}
      - Ash fall
  - name: Pockets
    rows:
      - {text: Lint, chance: 100%}
      - {text: "A [[shiv]]", chance: 1 in 6}
      - {text: "A trap for 2d6+1", chance: 40%}
  - {name: Cheap Weapon, rows: every weapon where price < 100}
  - {name: Loud Thing, rows: "every weapon or relic where 'loud' among traits and not gm"}
  - name: Spread
    roll: 3d6-6
    rows:
      -3--2: Far left
      -1: Left
      0,1: Centre
      2-8: Right
      over 8: Far right
  - name: Shell
    roll: d10
    columns: [Rating, Defense, Weight]
    rows:
      6 or less: [Light, -10, +10kg]
      7+: {rating: Heavy, defense: -30, weight: "{2d10+20}kg"}
  - name: Trade
    inputs: {caste: [Soldier, Nomad, Farmer]}
    roll: d6
    ranges-by: caste
    rows:
      1-4 | 1-2 | -: Guard
      5-6 | 3-6 | 1-6: Herder
  - name: Skill
    inputs: {caste: every caste}
    roll: d20
    ranges-by: caste
    rows:
      1-7 | 1-2: Weapons
      8-20 | 3-20: Herding
  - name: Patrol
    inputs: {alerted: {type: yes/no, keep: true}}
    roll: if alerted then d6+6 else d12
    rows:
      1-8: Nobody
      9-12: "{d4} guards {alerted: with dogs}"
  - name: Stamina
    roll: 2d6
    column-by: Race
    columns: [Human, Android]
    rows:
      2-6: [4, 8]
      7-12: [6, 9]
  - name: Strength Bonus
    lookup: Strength
    columns: [Damage, Range]
    rows:
      9 or less: [-2, -10%]
      10-34: [0, 0%]
      35-44: [+2, +10%]
      each 5 above: [+2, +10%]
  - name: Cover
    lookup: Situation
    columns: [Modifier]
    rows:
      Behind a wall: -20
      Lying down: -10
  - name: Hazard Target
    inputs: {strength: number, agility: number}
    lookup: floor((strength + agility) / 2)
    column-by: Hazard type
    columns: [A, B]
    rows:
      under 20: [50, 30]
      20+: [70, 50]
  - {name: Quirks, times: d2+1, duplicates: next, rows: [Hums, Hoards string, Never sits, Counts steps]}
  - {name: Mutations, duplicates: reroll, rows: every mutation}
  - {name: Omens, deck: true, rows: [Red moon, Dead birds, Silence, Green rain]}
  - name: Night Visitor
    chance: 7 in 10
    otherwise: A quiet night
    plus: with a [[shiv]]
    roll: d6
    rows:
      1-4: A thief
      5-6: {text: The one-eyed king, once: true}
  - name: Stash
    roll: d6
    rows:
      1: "{locker(times = 2, duplicates = reroll)}"
      2: "{36%: {cheap-weapon} | Nothing}"
      3: "A map, and {stash(roll = d4)}"
      4: "{locker(modifier = 10)}; {locker(roll = 50)}; {guns}"
      5: "{trade(caste = nomad)}; {strength-bonus(47)}; {loose-rounds}"
      6: "{d3 times: a coin worth {d6}}"
  - {name: Guns, missing: "The core rulebook, page 31"}
  - {name: Bombs, missing: "The core rulebook, page 32"}
  - name: Every Die
    rows:
      - "{d%} {d66} {d666} {4dF} {4d[1,2,0,0,0,0]} {4d6kh3} {2d20kl1} {4d6dh1} {4d6dl1} {3d6!}
        {4d6r1} {4d6r<3} {4d6ro1} {5d10cs>=8} {(d4)d6} {d(d6+1)} {2d6x10} {d6/2} {-(d4+1)}"
  - name: Every Function
    rows:
      - "{min(d6, d8)} {max(d4,100)} {sum([d6, d6])} {floor(d6/2)} {ceil(d6/2)} {round(d6/2)}
        {abs(d6 - 4)} {count(faces(3d20) <= 11)} {item(faces(3d6), 2)} {shown(shiv.damage)}
        {highest(pipe-rifle.damage)} {signed(d6 - 3)} {known(shiv.reach)} {pipe-rifle.damage}
        {2d6>=7: over | under} {d6 != 1 and not 50% or no} {d6 among [1, 2]} {'some words'}
        {(d6 > 3) + 1} {shell.defense} {locker.total} {cheap-weapon.entries}"
  - {name: Smells, rows: [Smoke, Rust]}
