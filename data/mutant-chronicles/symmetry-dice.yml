procedure:
  - name: Dark Symmetry Roll
    text: Rolls damage or an effect, and counts the icons.
    inputs:
      base: {type: number, label: Base damage, default: 1, min: 0}
      dice: {type: number, label: Dark Symmetry dice, default: 4, min: 1, max: 100}
    steps:
      - rolled: symmetry-die-faces(times = dice)
      - damage: base + sum(rolled.value)
      - icons: sum(rolled.icons)
    card:
      Damage: "{damage}"
      Icons: "{icons}"
      Dice: "{rolled.total}"
      Rules: "[[page/dark-symmetry-dice]]"

table:
  - name: Symmetry Die Faces
    roll: d6
    columns: [Value, Icons]
    rows:
      1: [1, 0]
      2: [2, 0]
      3-5: [0, 0]
      6: [0, 1]
