table:
  - name: Hoard
   rows: [Gold]
