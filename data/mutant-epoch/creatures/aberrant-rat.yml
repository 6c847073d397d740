creature:
  - name: Aberrant Rat
    dv: -10
    endurance: 20+d10
    movement: 8m
    initiative: 0
    attacks: 1
    sv: 01-55
    damage: d8
    strength: 24
    agility: 38
    accuracy: 35
    intelligence: 9
    willpower: 30
    perception: 43
    valuables: none
    experience: 20
    morale: Firm
    size: 1.6m long
    weight: 85kg
    mutations: "{rat-mutations}"
    implants: none
    text: |
      A rat as big as a person, each with [[rat-mutations|a mutation of its own]]. No other rat is
      so fierce: it rushes at people and other prey, however badly it is outnumbered.

      It often leaves what it kills uneaten. Many scholars take this as a sign that it was bred as a
      weapon, to spread through enemy cities and frighten them.

      ![[every quirk where found-in = rat]]

quirk:
  - name: Six Legs
    found-in: Rat
    changes: +d3 movement
  - name: Giant Mouth
    found-in: Rat
    changes: -1 movement
    damage: 2d8 (double its bite)
    effects:
      - set damage: shown(this.damage)
  - name: Plates of Bone and Spikes
    found-in: Rat
    changes: -10 DV, -1 movement
  - name: Rat's Shell
    found-in: Rat
    changes: -20 DV, -2 movement
  - name: Very Fast
    found-in: Rat
    changes: -10 DV, +d6+1 movement
    besides: Every attack at twice the rate
  - name: Enormous
    found-in: Rat
    changes: x2 endurance, +d6 movement, +10 SV, +3 damage bonus

table:
  - name: Rat Mutations
    roll: d100
    rows:
      01-06: "[[quirk/six-legs]]"
      07-13: "Poison bite: type A paralysis"
      14,15: "Poison bite and poison blood: type A death"
      16,17: >-
        Acid spit: once a day, range 6m, with the SV and damage of its bite. The acid burns for d6
        rounds
      18-25: "[[quirk/giant-mouth]]"
      26-31: "Amphibian: breathes under water and swims at its normal speed"
      32-36: "Hopper: jumps as high as its movement rate"
      37-42: >-
        Shooting quills: one a round and 10 a day, range 9m. Each attacks as the rat's bite does
      43-48: "Two heads: twice the bite attacks"
      49-58: "Barbed tail: an extra attack, the same as its bite"
      59-63: "[[quirk/plates-of-bone-and-spikes]]"
      64-68: "[[quirk/rats-shell]]"
      69-76: "[[quirk/very-fast]]"
      77-81: >-
        Poison bite: type B sleep. A victim who fails a type B endurance
        [[~page/hazard-checks|hazard check]] sleeps for 4d6+10 minutes
      82-92: "Bat wings: flies at twice its ground speed"
      93-00: "[[quirk/enormous]]"
