table:
  - name: Character Gender
    text: The player may pick instead.
    rows: [Female, Male]

  - name: Character Weight and Height
    id: weight-and-height
    source: QSR-19
    inputs:
      type: {type: every type, label: Character type}
    lookup: type
    columns: [Female weight, Female height, Male weight, Male height]
    rows:
      Pure Stock Human: [40+2d20kg, 140+3d20cm, 60+2d20kg, 160+3d20cm]
      Cyborg: [65+2d10kg, 140+3d20cm, 75+2d10kg, 160+3d20cm]
      Mutant: [40+2d20kg, 130+4d20cm, 60+2d20kg, 150+4d20cm]
    notes:
      - Add the weight of mutations, implants and any heavy gear to this.
      - 1kg is 2.2 pounds, and 1cm is 0.39 inches.

  - name: Dominant Hand
    source: QSR-20
    roll: d10
    rows:
      1-7: Right-handed
      8,9: Left-handed
      10: Ambidextrous
    notes:
      - Attacks with the off hand are at -20 SV.
      - An ambidextrous character can fight with a one-handed weapon in each hand at no penalty.

  - name: Swimming Ability
    source: QSR-21
    roll: d10
    rows:
      1-3: Can't swim
      4,5: Poor swimmer
      6,7: Fair swimmer
      8,9: Strong swimmer
      10: Excellent swimmer
