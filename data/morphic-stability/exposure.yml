procedure:
  - name: Starting Stability
    text: Rolls the MSTB of a new character. Save the card, and each exposure is written onto it.
    inputs:
      race: {type: every race, default: mutant-human}
      stability:
        type: number
        label: MSTB, if known
        default: table/morphic-stability(race)
        min: 0
        max: 10
    steps:
      - carrier: no
    sheet:
      race: {one: every race}
      stability: {min: 0, max: 10}
      mutations: {is: 0, min: 0}
      mental-mutations: {is: 0, min: 0}
    card:
      Race: "{race}"
      MSTB: "{stability}"
      Mutations: "{mutations}"
      Mental mutations: "{mental-mutations}"
      Carrier: "{carrier: [[data-virus]]}"
      Rules: "[[page/stability]]"

  - name: Expose a Character
    text: >-
      Have the player make the save, then roll. A class or an MSTB that you leave empty is rolled.
      The result is written onto a saved [[starting-stability]] card.
      Success means that the character neither mutates nor loses MSTB. For a robot, choose Basic Android.
    inputs:
      mutagen: every mutagen where known(classes)
      class: {type: number, default: d10, min: 1, max: 10}
      save: [Failed, Made]
      race: {type: every race, label: "Race, if not saved", default: mutant-human}
      stability: {type: number, label: "MSTB, if not saved", optional: true, min: 0, max: 10}
      character: {type: saved starting-stability, default: "starting-stability(race, stability)"}
    steps:
      - rule: first(mutagen.races where it.race = character.race)
      - felt-class: class + rule.class-change
      - mstb: character.stability
      - harmless: rule.damage = immune or felt-class < 1
      - if not harmless:
          - row: roll(mutagen.classes, roll = felt-class)
          - if save = failed and rule.mutation != never:
              - threshold: row.mutation-threshold
      - takes-hold: known(threshold) and mstb + rule.bonus < threshold
      - if takes-hold and rule.mutation = 'Second save':
          - ask second-save: {type: [Failed, Made], label: Second save against the mutation}
          - takes-hold: second-save = failed
      - unchanged: not takes-hold

      - if harmless or (save = made and rule.damage = half):
          - damage: 0
      - else if save = made:
          - damage: row.successful-save-damage
      - else if rule.damage = half:
          - damage: floor(row.failed-save-damage / 2)
      - else:
          - damage: row.failed-save-damage

      - if known(mutagen.carrier) and character.race.android and save = failed and not harmless:
          - carrier: (mutagen.carrier * felt-class) in 100
          - set character.carrier: carrier or character.carrier

      - mutates: takes-hold and rule.mutation != loss-only
      - if takes-hold:
          - take from character.stability: rule.loss
      - if mutates and mutagen.mental:
          - add to character.mental-mutations: 1
      - else if mutates:
          - add to character.mutations: 1
      - if mutates and known(rule.becomes):
          - set character.race: rule.becomes
    success: unchanged
    card:
      Result: >-
        {harmless: No effect | {mutates: **Gains a {mutagen.mental: mental} mutation** | No mutation}}
      Damage: "{damage} {not harmless and rule.damage = half and save = failed: (halved)}"
      Carrier: "{carrier}"
      Exposed to: "{mutagen}, class {class} {known(rule.class-change): (counts as {max(felt-class, 0)})}"
      Character: "{rule.race}, MSTB {mstb} {known(rule.bonus): (counts as {mstb + rule.bonus})}"
      Mutation threshold: "{threshold}"
      Rules: "[[page/exposure]]"
    errata:
      - printed: Half damage, with no rounding given
        used: Round down
        why: Damage is counted in whole points.

  - name: Radiation Day
    text: Counts one character's failed saves against [[radiation]] through a day.
    inputs:
      race: {type: every race, label: "Race, if not saved", default: mutant-human}
      character: {type: saved starting-stability, default: starting-stability(race)}
      failures: {type: number, label: Failed saves today, min: 0, keep: true}
      action: {type: [Failed a save, New day], buttons: true}
    steps:
      - if action = new-day:
          - failures: 0
      - else:
          - add to failures: 1

      - rule: first(radiation.races where it.race = character.race)
      - to-go: radiation.failed-saves - failures
      - mutates: no
      - if rule.mutation = never:
          - say: "Radiation never mutates a {character.race}."
      - else if to-go > 0:
          - say: "No mutation yet. It takes {to-go} more."
      - else if to-go = 0:
          - ask mutates:
              type: yes/no
              label: That is enough to mutate. Is the character open to radiation?
              default: yes
          - say: "{mutates: **Gains a mutation.** | No mutation.}"
          - add to character.mutations: mutates
      - else:
          - say: The day's mutation is settled. The post does not say whether more follow.
    card:
      Failed saves today: "{failures}"
      Rules: "[[radiation]]"
