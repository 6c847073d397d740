caste: [{name: Nomad}, {name: Farmer}]
mutation:
  - name: Withered
    effects:
      - age: d4
      - take from might: age
table:
  - name: Doubts
    rows:
      - "{faces(3d6) = 7: a | b}"
      - "{faces(3d6) >= 5: a | b}"
      - "{3d6>=5} hits"
      - "{1-3} rats"
      - "{3d6 * 50%} coins"
      - "{max(2d20)} paces"
      - "{d6: a | b}"
  - name: Skill
    inputs: {caste: every caste}
    roll: d20
    ranges-by: caste
    rows:
      1-7 | 1-2: Weapons
      8-20 | 3-20: Herding
procedure:
  - name: Hero
    inputs: {caste: every caste}
    steps:
      - age: 30
      - might: 10
      - if caste = nomad or farmer:
          - apply: withered
