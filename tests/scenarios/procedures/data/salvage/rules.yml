procedure:
  - name: Climb
    inputs:
      skill: numbre
      rope: every weapon where price > 5
      way: [Wall, Tree]
      height: {type: number, min: 9, max: 1}
    steps:
      - roll: d20 + skil
      - add to total: 1
      - early: late + 1
      - late: faces(2d6) + 1
      - half: roll-1
      - if way = cliff:
          - say: Steep
      - while roll < 5:
          - roll: d20
      - repeat 5000 times:
          - say: Again
      - else:
          - say: Never
      - for each step in 3:
          - say: Up
      - d20: d20
      - most: highest(ledge)
    success: d20 > 10
    card:
      Result: "{rol}"
table:
  - name: Ledge
    rows: [1, 2]
