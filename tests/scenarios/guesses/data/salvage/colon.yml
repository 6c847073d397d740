table:
  - name: Tight
    roll: d6
    rows:
      1-3:Ouch
      4-6: Fine
