term:
  - name: Quality
    aliases: [Q]
    text: >-
      A figure's score for Quality checks, written like Q4+. How a check passes or fails is in the MDRG
      rulebook.

  - name: Combat
    aliases: [C]
    text: A figure's combat score, written like C2. How it is used is in the MDRG rulebook.

  - name: Short
    text: A measure of distance on the board. Its length is in the MDRG rulebook.

  - name: Upkeep
    text: The rules for feeding a party. They are in the MDRG rulebook.

  - name: MDRG
    text: "*Mutants and Death Ray Guns*, the miniatures game that this scenario is for."
