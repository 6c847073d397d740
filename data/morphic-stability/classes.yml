table:
  - name: Reconstructive Virus Classes
    text: >-
      The roll is the class of the [[reconstructive-virus]]. After a failed save, an MSTB
      under the threshold means a mutation.
    roll: d10
    columns: [Failed save damage, Mutation threshold, Successful save damage]
    rows:
      1: [1d6, "-", 0]
      2: [2d6, 2, 1d6]
      3: [3d6, 3, 1d6]
      4: [4d6, 4, 2d6]
      5: [5d6, 5, 2d6]
      6: [6d6, 6, 3d6]
      7: [7d6, 7, 3d6]
      8: [8d6, 8, 4d6]
      9: [9d6, 9, 4d6]
      10: [10d6, 10, 5d6]
    errata:
      - printed: 5d5 on a successful save at class 10
        used: 5d6
        why: Every other cell uses six-sided dice, and the column leads up to 5d6.

  - name: Nanite Classes
    text: >-
      The roll is the class of the [[robotic-warfare-nanites]]. After a failed save, an MSTB
      under the threshold means a mutation.
    roll: d10
    columns: [Failed save damage, Mutation threshold, Successful save damage]
    rows:
      1: [1d6, "-", 0]
      2: [2d6, "-", 1d6]
      3: [3d6, "-", 1d6]
      4: [4d6, "-", 2d6]
      5: [5d6, 2, 2d6]
      6: [6d6, 3, 3d6]
      7: [7d6, 4, 3d6]
      8: [8d6, 5, 4d6]
      9: [9d6, 6, 4d6]
      10: [10d6, 7, 5d6]
    errata:
      - printed: 5d5 on a successful save at class 10
        used: 5d6
        why: Every other cell uses six-sided dice, and the column leads up to 5d6.

  - name: Solvent Classes
    text: >-
      The roll is the class of the [[bio-morphic-solvent]]. After a failed save, an MSTB
      under the threshold means a mutation.
    roll: d10
    columns: [Failed save damage, Mutation threshold, Successful save damage]
    rows:
      1: [1d6, "-", 0]
      2: [2d6, "-", 1d6]
      3: [3d6, 2, 1d6]
      4: [4d6, 3, 2d6]
      5: [5d6, 4, 2d6]
      6: [6d6, 5, 3d6]
      7: [7d6, 6, 3d6]
      8: [8d6, 7, 4d6]
      9: [9d6, 8, 4d6]
      10: [10d6, 9, 5d6]
    errata:
      - printed: 5d5 on a successful save at class 10
        used: 5d6
        why: Every other cell uses six-sided dice, and the column leads up to 5d6.

  - name: Data Virus Classes
    text: >-
      The roll is the class of the [[data-virus]]. After a failed save, an MSTB
      under the threshold means a mutation.
    roll: d10
    columns: [Failed save damage, Mutation threshold, Successful save damage]
    rows:
      1: [1d6, "-", 0]
      2: [1d6, "-", 1d6]
      3: [2d6, 3, 1d6]
      4: [2d6, 4, 2d6]
      5: [3d6, 5, 2d6]
      6: [3d6, 6, 3d6]
      7: [4d6, 7, 3d6]
      8: [4d6, 8, 4d6]
      9: [5d6, 9, 4d6]
      10: [5d6, 10, 5d6]
    notes:
      - >-
        At even classes a successful save does not lower the damage. The last column matches the other
        three mutagens' and may have been copied from them. It is kept.
    errata:
      - printed: 5d5 on a successful save at class 10
        used: 5d6
        why: Every other cell uses six-sided dice, and the column leads up to 5d6.
