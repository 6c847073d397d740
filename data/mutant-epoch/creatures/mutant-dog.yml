creature:
  - name: Mutant Dog
    dv: -10
    endurance: 15+d10
    movement: 9m
    initiative: 0
    attacks: 1
    sv: 01-60
    damage: d12
    strength: 23
    agility: 38
    accuracy: 48
    intelligence: 7
    willpower: 38
    perception: 39
    valuables: none
    experience: 18
    morale: Firm
    size: 1.6m
    weight: 30kg
    mutations: "{dog-mutations(times = d2)}"
    alike: 67%
    implants: "{28%: {QSR-16(times = 1)} | none}"
    text: |
      These dogs run in wild packs or guard an intelligent master. No two look alike, though each
      shows a trace of some old breed, such as Doberman, German shepherd, terrier or mastiff. The
      pack often follows the biggest dog, or the one with the best mutations or implants.
      [[skullock|Skullocks]] like to ride them to war.

      **Packs.** A whole pack usually shares the same [[dog-mutations|mutations]]. In the other packs,
      each dog has its own.

      **Implants.** A dog with an implant was given it by a master and trained to serve. It is often
      left loose to guard one place.

      ![[every quirk where found-in = dog]]

quirk:
  - name: Throwing Quills on Its Back
    found-in: Dog
    changes: -5 DV
    besides: It shoots 2 a round, range 15m, SV 01-60, d8 damage each
  - name: Hide Studded with Bone
    found-in: Dog
    changes: -10 DV
  - name: Armor Like a Crab's Shell
    found-in: Dog
    changes: -20 DV, -d3 movement
  - name: Massive Jaws
    found-in: Dog
    changes: +4 damage bonus
  - name: Massive Hound
    found-in: Dog
    changes: x2 endurance, x2 strength, x2 weight, +6 damage bonus

table:
  - name: Dog Mutations
    aliases: [Dog Mutation List]
    roll: d100
    rows:
      01-30: "{QSR-18(times = 1)}"
      31-37: "[[quirk/throwing-quills-on-its-back]]"
      38-43: "Bat wings: flies at twice its ground speed"
      44-52: "[[quirk/hide-studded-with-bone]]"
      53-61: "Two heads: two bite attacks"
      62-66: >-
        Walks upright and has human hands: +{2d6} INT. It cannot speak, but it uses crude weapons:
        {WC-P}
      67-73: "[[quirk/armor-like-a-crabs-shell]]"
      74-81: "[[quirk/massive-jaws]]"
      82-84: "[[quirk/massive-hound]]"
      85-88: >-
        Poison bite: type A death. A victim who fails a type A endurance
        [[~page/hazard-checks|hazard check]] dies in d8+2 rounds
      89-94: "Six legs: long claws on the front pair give 2 more attacks"
      95-00: >-
        Vise jaws: after a hit they lock shut, and do 4 END damage every round with no roll until
        the dog is killed
    errata:
      - printed: 01-37 and 31-37
        used: 01-30 and 31-37
        why: Rolls of 31 to 37 had two results.
        odds: true
      - printed: 85-88 and 87-94
        used: 85-88 and 89-94
        why: Rolls of 87 and 88 had two results.
        odds: true
