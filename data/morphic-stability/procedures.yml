procedure:
  - name: Starting Stability
    text: Rolls the MSTB of a new character.
    inputs:
      race: {type: every race, default: mutant-human}
    steps:
      - stability: table/morphic-stability(race)
    card:
      Race: "{race}"
      MSTB: "{stability}"
      Rules: "[[page/stability]]"

  - name: Expose a Character
    text: >-
      Have the player make the save, then roll. A class or an MSTB that you leave empty is rolled.
      Success means that the character neither mutates nor loses MSTB. For a robot, choose Basic Android.
    inputs:
      mutagen: every mutagen where known(classes)
      class: {type: number, optional: true, min: 1, max: 10}
      race: {type: every race, default: mutant-human}
      stability: {type: number, label: MSTB, optional: true, min: 0, max: 10}
      save: [Failed, Made]
      second-save: {type: [Not rolled, Failed, Made], label: "Second save, if the card asks for one"}
    steps:
      - mutagen-class: if known(class) then class else d10
      - mstb: if known(stability) then stability else table/morphic-stability(race)
      - for each listed in mutagen.races:
          - if listed.race = race:
              - rule: listed

      - felt-class: mutagen-class + rule.class-change
      - harmless: rule.damage = immune or felt-class < 1
      - if not harmless:
          - if mutagen = reconstructive-virus:
              - row: reconstructive-virus-classes(roll = felt-class)
          - else if mutagen = robotic-warfare-nanites:
              - row: nanite-classes(roll = felt-class)
          - else if mutagen = bio-morphic-solvent:
              - row: solvent-classes(roll = felt-class)
          - else if mutagen = data-virus:
              - row: data-virus-classes(roll = felt-class)
          - else:
              - stop: "Use the table on the page of {mutagen}."

      - if not harmless and save = failed and rule.mutation != never:
          - threshold: row.mutation-threshold
      - takes-hold: known(threshold) and mstb + rule.bonus < threshold
      - if takes-hold and rule.mutation = 'Second save':
          - saves-again: second-save = not-rolled
          - takes-hold: second-save = failed
      - unchanged: not takes-hold and not saves-again

      - mutates: takes-hold and rule.mutation != loss-only
      - mstb-lost: if takes-hold then min(mstb, rule.loss) else 0
      - if harmless or (save = made and rule.damage = half):
          - damage: 0
      - else if save = made:
          - damage: row.successful-save-damage
      - else if rule.damage = half:
          - damage: floor(row.failed-save-damage / 2)
      - else:
          - damage: row.failed-save-damage

      - if known(mutagen.carrier) and race.android and save = failed and not harmless:
          - carrier: (mutagen.carrier * felt-class) in 100

      - if harmless:
          - outcome: {text: No effect}
      - else if saves-again:
          - outcome: {text: "**Save again.** A second failure means a mutation."}
      - else if mutates and mutagen = data-virus:
          - outcome: {text: "**Gains a mental mutation**"}
      - else if mutates:
          - outcome: {text: "**Gains a mutation**"}
      - else:
          - outcome: {text: No mutation}
    success: unchanged
    card:
      Result: "{outcome}"
      Damage: "{damage} {not harmless and rule.damage = half and save = failed: (halved)}"
      Becomes: "{mutates: {rule.becomes}}"
      MSTB now: "{mstb-lost > 0: {mstb - mstb-lost} (lost {mstb-lost})}"
      Carrier: "{carrier}"
      Exposed to: >-
        {mutagen}, class {mutagen-class} {known(rule.class-change): (counts as {max(felt-class, 0)})}
      Character: "{race}, MSTB {mstb} {known(rule.bonus): (counts as {mstb + rule.bonus})}"
      Mutation threshold: "{threshold}"
      Rules: "[[page/exposure]]"
    errata:
      - printed: Half damage, with no rounding given
        used: Round down
        why: Damage is counted in whole points.

  - name: Radiation Day
    text: Counts one character's failed saves against [[radiation]] through a day.
    inputs:
      race: {type: every race, default: mutant-human}
      failures: {type: number, label: Failed saves today, min: 0, keep: true}
      action: {type: [Failed a save, New day], buttons: true}
    steps:
      - if action = new-day:
          - failures: 0
      - else:
          - add to failures: 1

      - immune: no
      - for each listed in radiation.races:
          - if listed.race = race and listed.mutation = never:
              - immune: yes
      - to-go: radiation.failed-saves - failures
      - mutates: to-go = 0 and not immune

      - if immune:
          - outcome: {text: "Radiation never mutates a {race}."}
      - else if mutates:
          - outcome: {text: "**Gains a mutation**, if open to radiation."}
      - else if to-go > 0:
          - outcome: {text: "No mutation yet. It takes {to-go} more."}
      - else:
          - outcome: {text: One mutation is already due. The post does not say whether more follow.}
    card:
      Failed saves today: "{failures}"
      Result: "{outcome}"
      Rules: "[[radiation]]"
