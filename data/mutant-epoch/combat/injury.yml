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

procedure:
  - name: Injury Check
    text: >-
      How badly someone is hurt, by [[QSR-27]]. Stun damage can put them out of action, but brings
      death no closer. Pick someone, or type their numbers.
    inputs:
      patient: {type: saved character or combatant, optional: true}
      base-endurance: {type: number, default: if known(patient) then patient.endurance else 25, min: 1}
      base-willpower: {type: number, default: if known(patient.willpower) then patient.willpower else 25, min: 1}
      current-endurance:
        type: number
        label: Endurance left, not counting stun
        default: if known(patient) then patient.current-endurance else 0
      stun: {type: number, label: Stun damage, default: if known(patient) then patient.stun else 0, min: 0}
    steps:
      - limits: injury-and-death
      - if current-endurance > stun:
          - say: "**Still in action.**"
      - else if current-endurance > 0:
          - say: "**Stunned.** Out of action until the [[page/injury-and-healing#Stun damage|stun]] wears off."
      - else if current-endurance <= limits.dead:
          - say: "**Dead.**"
      - else if current-endurance <= limits.dying:
          - say: >-
              **Dying.** Minutes left without [[page/injury-and-healing#First aid|first aid]]:
              {current-endurance - limits.dead}.
      - else if current-endurance <= limits.stable:
          - say: "**Stable.** Out cold, but not getting worse."
      - else:
          - say: "**Conscious.** Out of action, but can mutter and use mental mutations."
      - healing: trait-modifiers(base-endurance).end-healing
    card:
      Endurance: "{current-endurance} {stun > 0: with {stun} stun damage}; dead at {limits.dead}"
      Heals: "{current-endurance > limits.dead: {healing} a day {stun > 0: and {healing} stun an hour}}"
