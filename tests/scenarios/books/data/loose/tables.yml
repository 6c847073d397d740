table:
  - name: Stray
    rows: [Rats]
