table:
  - name: Coins
    roll: d6
    rows:
      1-3: {3d6} coins
      4-5: Key to room #12
      6: *Nothing* at all
  - name: Omens
    rows: [Cold, 1,000 crows]
  - name: Vault Code
    text: |
      For the vault.
      gm: true
    rows: [Seven]
