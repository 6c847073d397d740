term:
  - name: Quality
    aliases: [Q]
    text: >-
      The number that each die must reach in a figure's checks. Lower is better: Q3+ beats Q4+. The full
      rule is in the MDRG rulebook.

  - name: Combat
    aliases: [C]
    text: A figure's fighting score. Higher is better. The full rule is in the MDRG rulebook.

  - name: Short
    text: A measure of distance on the board. Its length is in the MDRG rulebook.

  - name: Upkeep
    text: The rules for feeding a party. They are in the MDRG rulebook.

  - name: MDRG
    text: "*Mutants and Death Ray Guns*, the miniatures game that this scenario is for."
