creature:
  - name: Mutant Alligator
    aliases: [Large Mutant Alligator, Alligator, Crocodile]
    dv: -8
    endurance: 30+2d20
    movement: 4m (9m in water)
    initiative: 0
    attacks: 1
    sv: 01-65
    damage: d20+5
    strength: 80
    agility: 32
    accuracy: 29
    intelligence: 6
    willpower: 22
    perception: 25
    valuables: Its skin, worth 1sp for each point of END
    experience: 30
    morale: Firm
    size: 3 to 4m long
    weight: 410kg
    mutations: "{58%: {alligator-mutations(times = d2)} | none}"
    implants: none
    text: |
      Large alligators, [[alligator-mutations|mutated]] or not, turn up in any water: creeks, cave
      pools, bogs and the open sea. They are bolder than those of the old world, and readier to
      stalk people.

      Use the same numbers for crocodiles of fresh or salt water.

table:
  - name: Alligator Mutations
    roll: d100
    rows:
      01-05: "[[body-regeneration]]: heals 1 END a round"
      06-09: "[[mental-screen]]"
      10-15: "[[paralysis-tendrils]]: {d4} of them"
      16-20: "[[crab-pincers]]: {d3} of them, each an extra attack like its bite"
      21-29: "Shell: -22 DV, for a total of -30"
      30-35: >-
        Shooting quills on its tail: d6 a round and 60 a day, range 15m, SV 01-60, d10 damage
      36-40: "[[electrical-pulse]]"
      41-45: >-
        Poison bite: a victim who fails a type C endurance hazard check sleeps for 3d6+6 minutes
      46-56: "Extra tough hide: -{2d6} DV"
      57-68: "Oversized head: +5 damage"
      69-74: "Long legs: +{d4}m movement on land"
      75-84: "A long neck like a snake: +{2d8} SV"
      85-91: "Two heads: two bite attacks"
      92-00: "Massive build: +20% END, +3 damage"
    errata:
      - printed: Shell +22, extra tough hide +2d6 DV
        used: -22 and -2d6 DV
        why: A better DV is a lower one, and the shell's printed total of -30 needs the minus.
