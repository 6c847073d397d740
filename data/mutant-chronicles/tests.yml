table:
  - name: Difficulty Ratings
    source: Difficulty Rating Table
    lookup: Difficulty
    columns: [Rating, Successes, Breaking a door, Shooting, Piloting at speed]
    rows:
      Average: [D1, 1, Flimsy, At ideal range, No other trouble]
      Challenging: [D2, 2, Solid, Outside ideal range, Over hard terrain]
      Daunting:
        - D3
        - 3
        - Solid and reinforced
        - Outside ideal range, in the dark
        - Damaged vehicle, hard terrain
      Dire:
        - D4
        - 4
        - Steel core
        - Outside ideal range, at night, in a thunderstorm
        - Damaged vehicle, hard terrain, thunderstorm
      Epic:
        - D5
        - 5
        - Steel core, sealed by magnets
        - Outside ideal range, at night, in a thunderstorm, from a boat
        - Damaged vehicle, hard terrain, thunderstorm, night

  - name: Training
    text: >-
      A character with no Expertise in a skill is unskilled. Each d20 that shows the listed number or
      more is a Repercussion.
    lookup: Training
    columns: [Repercussion from, Extra difficulty, Steps worse than Dread]
    rows:
      Trained: [20, 0, 0]
      Unskilled: [19, 0, 1]
      Unskilled in an advanced skill: [18, +1, 2]
    notes:
      - For a character with Dread, start from the range that Dread gives and widen it by the last column.

  - name: Momentum Spends
    text: These are examples. Players are welcome to think of others.
    lookup: Spend
    columns: [Cost, Effect]
    rows:
      Work faster: [1, The task takes half the time]
      Hit harder: [1, +1 damage on an attack]
      Disarm: [2, An opponent is disarmed]
      Help a friend: [1, "An ally whose task is like yours, such as the same climb, rolls one more d20"]

  # The two that begin with "Most" are also the `max` of inputs in the procedures. Change them together.
  - name: Test Numbers
    lookup: Rule
    columns: [Number]
    rows:
      Dice in a test: 2
      Dice for each assistant: 1
      Most dice bought with Dark Symmetry points: 3
      Face of a Chronicle point die: 1
      Dark Symmetry points for a Repercussion: 2
      Most group Momentum: 6
      Momentum lost each scene or round: 1
