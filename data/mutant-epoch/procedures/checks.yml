procedure:
  - name: Hazard Check
    inputs:
      trait-value: {type: number, default: 25}
      hazard-type: [A, B, C, D, E]
    steps:
      - target: hazard-check-matrix(trait-value, hazard-type)
      - roll: d100
      - passed: roll <= target
    success: passed
    card:
      Result: "{passed: Passed | Failed}, with {roll} against {target}"
