table:
  - name: Vault Code
    gm: true
    rows: [Seven]
  - name: Note
    text: "A scrap. {mg: It is forged.}"
    rows: ["It says {vault-code}"]
