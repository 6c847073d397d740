table:
  - name: Hoard
    rows: [Gold]
  - name: Lair
    rows:
      - A bear, then roll on Hoard
      - "36% chance of {hoard}"
