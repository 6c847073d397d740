gm: true
table:
  - {name: Vault Code, rows: [Seven, Nine]}
