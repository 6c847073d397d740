scenario:
  - name: The Crossing
    party: 4
    encounters: 6
    first-rest: 2
    second-rest: 4
    text: The rules are in [[page/journey]].

table:
  - name: Encounter Table
    text: Reroll an encounter that you have already won. One that you fled from can come up again.
    roll: 2d6
    duplicates: reroll
    rows:
      2: "[[caravan]]"
      3: "[[radioactive-pool]]"
      4: "[[scavengers]]"
      5: "[[raiders]]"
      6: "[[military]]"
      7: "[[mutants]]"
      8: "[[beasts]]"
      9: "[[wretched]]"
      10: "[[monsters]]"
      11: "[[traveling-merchant]]"
      12: "[[robotic-facility]]"

  - name: Rest Recruit
    text: >-
      You may roll when you rest with fewer than four figures. A recruit rolls mutations as usual, but
      no equipment.
    roll: d6
    columns: [Result, Newcomers]
    rows:
      1-2: [A mutated animal joins you, 1]
      3-4: [A mutated plant joins you, 1]
      5-6: [Nobody comes, 0]
    errata:
      - printed: No result for 5-6
        used: Nobody comes
        why: The roll is a check on whether you meet anyone, so it can fail.

  - name: Victory Points
    lookup: Achievement
    columns: [Points, Scored for]
    rows:
      Easy encounter: [5, Each one won]
      Medium encounter: [10, Each one won]
      Hard encounter: [15, Each one won]
      Special challenge: [5, Each one met]
      Special encounter: [0, Each one met]
      Survivor: [5, Each member of the starting party who survives]
      Skipped rest: [10, Each rest not taken]
