procedure:
  - name: Hazard Check
    text: >-
      Give the hazard's type and the trait's current value, or pick a saved character and a trait.
      A character who is out of action uses the row for 0 or less.
    inputs:
      trait-value: {type: number, default: 25}
      hazard-type: columns of hazard-check-matrix
      tries: {type: number, label: Tries allowed, default: 1, min: 1, max: 10}
      who: {type: saved character, label: Or a saved character, optional: true}
      tested: {type: every trait, label: Their trait, default: agility}
    steps:
      - if known(who):
          - endurance-left: who.current-endurance - who.stun
          - if endurance-left <= 0:
              - trait-value: 0
          - else if tested = endurance:
              - trait-value: endurance-left
          - else:
              - trait-value: field(who, tested)
      - target: hazard-check-matrix(trait-value, hazard-type)
      - roll: d100
      - passed: roll <= target
      - tries-used: 1
      - if not passed:
          - repeat tries - 1 times or until passed:
              - add to tries-used: 1
              - passed: target in 100
      - if tries-used = 1:
          - result: {text: "{passed: Passed | Failed}: rolled {roll}, needing {target} or less"}
      - else if passed:
          - result: {text: "Passed on try {tries-used}, needing {target} or less"}
      - else:
          - result: {text: "Failed all {tries} tries, needing {target} or less"}
    success: passed
    card:
      Result: "{result}"
      Check: "[[QSR-32|Type]] {hazard-type}, {known(who): {who.name}'s {tested} | trait} {trait-value}"
