procedure:
  - name: Scavenger
    source: SR-9
    inputs:
      origin: [Wastes, Vault]
    steps:
      - health: 10 + d10
      - looks: 3d6
      - age: 30
      - gear: []
      - gifts: []
      - motto: {text: "Never [[spark]] twice"}
      - if origin = wastes:
          - gifts: mutations(times = d2)
          - apply: gifts
      - else if looks > 12:
          - say: A *pretty* face
      - else:
          - add to gear: {text: "{d6} ration bars"}
      - repeat 2 times:
          - add to gear: cheap-weapon
      - for each gift in gifts:
          - if gift = spark:
              - say: "Sparks for {gift.power}"
    card:
      Body:
        Health: "{health}"
        Looks: "{looks}"
        Age: "{age}"
      Mutations: "{gifts}"
      Gear: "{gear}"
      Motto: "{motto}"
      Punch: d4+1 or 2d6kh1
    counters: [health]
    turn: d10 + looks
  - name: Gang
    steps:
      - members: scavenger(times = 3)
    card: {Members: "{members}"}
  - name: Climb
    inputs:
      climber: saved scavenger
      difficulty: {type: number, label: How steep, default: 12, min: 1, max: 30}
      wind: {type: number, default: d4}
      tool: {type: every weapon where price < 100, optional: true}
      shout: {type: text, optional: true}
    steps:
      - roll: d20
      - made-it: roll + climber.health / 5 + known(tool) - wind >= difficulty
    success: made-it
    card:
      Result: "{made-it: Up and over | Falls for {d6} damage}"
      Shout: "{shout}"
  - name: Heave
    inputs: {party: every saved scavenger}
    steps:
      - force: sum(party.looks) + d6
  - name: Torches
    inputs:
      left: {type: number, default: 5, keep: true}
      alerted: {type: yes/no, keep: true}
      action: {type: [Burn, Find], buttons: true}
    steps:
      - if action = burn:
          - take from left: 1 + alerted
      - else:
          - add to left: d6
    card: {Torches: "{left}"}
  - name: Journey
    inputs:
      day: {type: number, keep: true}
      seen: {type: list, keep: true}
    steps:
      - add to day: 1
      - miles: 0
      - repeat 20 times or until miles > 9:
          - add to miles: d6
      - sky: weather
      - add to seen: omens
      - if miles > 13:
          - stop: Worn out
      - say: The road goes on
    card: {Day: "{day}", Miles: "{miles}", Sky: "{sky}", Seen: "{seen}"}
