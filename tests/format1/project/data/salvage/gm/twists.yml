table:
  - {name: Twists, rows: [A flood, A fire]}
