table:
  - name: Shell
    roll: d4
    columns: [Rating, Weight]
    rows:
      1-2: [Light, 10kg, Extra]
      3-4: [Heavy, 20kg]
  - name: Blank
    roll: d2
    rows:
      1:
      2: Rats
  - name: Both
    roll: d6
    lookup: 3
    rows:
      1-6: Rats
  - name: Mixed
    rows:
      - {text: Lint, chance: 50%}
      - String
  - name: Bare
  - name: Quirks
    times: 4
    duplicates: reroll
    rows: [Hums, Hoards, Paces]
  - name: Omens
    deck: true
    rows: [Red moon, Silence]
  - name: Night
    rows: ["{omens(times = 3)}"]
