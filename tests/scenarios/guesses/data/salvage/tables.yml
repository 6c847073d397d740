table:
  - name: Other Words
    dice: d6
    description: What bees do.
    rows: [Hum, Sting]

  - name: No Colons
    roll: d6
    rows:
      1-3 Ouch
      4-6 Fine

  - name: Not Indented
    roll: d6
    rows:
    1-6: Ouch
