table:
  - name: Gap
    roll: d6
    rows:
      1-2: Rats
      4-6: Bats
  - name: Short
    roll: d8
    rows:
      1-2: Rats
      3-6: Bats
  - name: Overlap
    roll: d6
    rows:
      1-4: Rats
      4-6: Bats
  - name: Twice
    roll: d2
    rows:
      1: Rats
      2: Bats
      2: Cats
  - name: Too Low
    roll: 2d6
    rows:
      1: Rats
      2-12: Bats
  - name: Backwards
    roll: d6
    rows:
      1-2: Rats
      4-3: Cats
      5-6: Bats
  - name: Words
    rows:
      Cold: Frost
  - name: No Dice
    rows:
      1-3: Rats
  - name: Five For Six
    roll: d6
    rows: [A, B, C, D, E]
  - name: Trade
    inputs:
      caste: [Soldier, Nomad]
    roll: d6
    ranges-by: caste
    rows:
      1-4 | 1-2: Guard
      5-6 | 4-6: Herder
