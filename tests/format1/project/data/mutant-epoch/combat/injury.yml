table:
  - name: Injury and Death
    source: QSR-27
    aliases: [TME-27]
    text: >-
      Add base endurance and base willpower to find the row. Then find the current endurance in
      it. Each cell gives the endurance at which that state begins, and how far down it runs.
    inputs:
      base-endurance: number
      base-willpower: number
    lookup: base-endurance + base-willpower
    columns: [Conscious, Stable, Dying, Dead]
    rows:
      2-4: ["-", 0, -1 (to -3), -4]
      5-9: ["-", 0, -1 (to -4), -5]
      10-34: [0, -1, -2 (to -5), -6]
      35-54: [0, -1 (to -2), -3 (to -7), -8]
      55-74: [0 (to -1), -2 (to -5), -6 (to -9), -10]
      75-94: [0 (to -2), -3 (to -7), -8 (to -12), -13]
      95-110: [0 (to -3), -4 (to -9), -10 (to -15), -16]
      111-125: [0 (to -4), -5 (to -11), -12 (to -19), -20]
      126-135: [0 (to -5), -6 (to -13), -14 (to -23), -24]
      over 135: [0 (to -6), -7 (to -16), -17 (to -26), -27]
    notes:
      - >-
        **Conscious:** out of action. The victim can mutter a few words and use mental mutations,
        but do nothing else.
      - "**Stable:** out cold, but not getting worse."
      - >-
        **Dying:** out of action, and losing 1 endurance a minute (20 rounds) until given
        [[page/injury-and-healing#First aid|first aid]].
    errata:
      - printed: TME-27
        used: QSR-27
        why: The text calls the table QSR-27, which fits the numbering.
      - printed: A conscious column with eight cells for ten rows
        used: No conscious state in the first two rows
        why: In those rows, 0 endurance already falls in the stable column.
      - printed: A star on the dying column, with no footnote
        used: The explanation that follows the table
        why: Nothing else fits the star.
