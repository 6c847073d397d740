table:
  - name: Base Human Movement
    lookup: Pace
    columns: [Each round, Each hour]
    rows:
      Walking: [3m, 3km (moving cautiously)]
      Running: [6m, 6km (for a short time)]
