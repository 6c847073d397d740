table:
  - name: Hazard Check Matrix
    source: QSR-32
    text: Roll this number or less on d100 to pass.
    lookup: Trait value
    column-by: Hazard type
    columns: [A, B, C, D, E]
    rows:
      0 or less: [10, 9, 8, 5, 3]
      1-4: [20, 17, 14, 12, 7]
      5-9: [40, 35, 31, 26, 16]
      10-16: [50, 44, 39, 31, 25]
      17-25: [60, 52, 46, 40, 33]
      26-34: [70, 61, 58, 52, 42]
      35-44: [75, 68, 66, 59, 49]
      45-54: [80, 76, 72, 67, 56]
      55-64: [85, 81, 78, 73, 62]
      65-74: [90, 87, 83, 77, 68]
      75-84: [95, 90, 88, 81, 74]
      85-94: [97, 95, 92, 89, 84]
      95-105: [98, 97, 94, 90, 88]
      106-110: [99, 98, 95, 92, 90]
      111-115: [99, 99, 96, 93, 90]
      116-120: [99, 99, 97, 95, 93]
      121-125: [99, 99, 99, 98, 95]
      126-130: [99, 99, 99, 99, 97]
      131-135: [99, 99, 99, 99, 99]
      over 135: [99, 99, 99, 99, 99]
    notes:
      - Types F to M are in the Hub Rules, which are not included here.
    errata:
      - printed: each 5 above 135
        used: over 135
        why: The row holds chances, all 99%, and nothing to add for each 5 points.
