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

      ![[every quirk where found-in = alligator]]

quirk:
  - name: Alligator's Tendrils
    found-in: Alligator
    besides: They attack as [[~paralysis-tendrils]] do
    effects:
      - add to natural-attacks: mutation/paralysis-tendrils
  - name: Alligator's Shell
    found-in: Alligator
    changes: -22 DV
  - name: Extra Tough Hide
    found-in: Alligator
    changes: -2d6 DV
  - name: Oversized Head
    found-in: Alligator
    changes: +5 damage bonus
  - name: Long-Legged
    found-in: Alligator
    changes: +d4 movement
    besides: On land only
  - name: Long Neck Like a Snake
    found-in: Alligator
    changes: +2d8 SV
  - name: Massive Build
    found-in: Alligator
    changes: +3 damage bonus
    growth: 20%
    effects:
      - add to endurance: round(endurance x this.growth / 100)

table:
  - name: Alligator Mutations
    roll: d100
    rows:
      01-05: "[[~body-regeneration]]: heals 1 END a round"
      06-09: "[[mental-screen]]"
      10-15: "[[quirk/alligators-tendrils]] ({d4})"
      16-20: "[[~crab-pincers]] ({d3}), each an extra attack like its bite"
      21-29: "[[quirk/alligators-shell]]"
      30-35: >-
        Shooting quills on its tail: d6 a round and 60 a day, range 15m, SV 01-60, d10 damage
      36-40: "[[electrical-pulse]]"
      41-45: >-
        Poison bite: a victim who fails a type C endurance [[~page/hazard-checks|hazard check]]
        sleeps for 3d6+6 minutes
      46-56: "[[quirk/extra-tough-hide]]"
      57-68: "[[quirk/oversized-head]]"
      69-74: "[[quirk/long-legged]]"
      75-84: "[[quirk/long-neck-like-a-snake]]"
      85-91: "Two heads: two bite attacks"
      92-00: "[[quirk/massive-build]]"
    errata:
      - printed: Shell +22, extra tough hide +2d6 DV
        used: -22 and -2d6 DV
        why: A better DV is a lower one, and the shell's printed total of -30 needs the minus.
