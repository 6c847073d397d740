table:
  - name: Lair
    rows: ["{hoard}", "{smell}", "{noise}", "A [[shiv]]", "A [[core/club]]"]
  - name: Den
    rows: ["{nowhere}"]
wepon:
  - name: Shiv
