procedure:
  - name: Climbing Check
    text: >-
      One stretch of a climb, by the rules for [[skill/climbing]]. A climber who slips gets a second
      check to catch hold. The chance shown is that of not slipping.
    inputs:
      surface: columns of climbing-actions
      height: {type: number, label: Meters above the ground, default: 6, min: 1, max: 500}
      points: {type: number, label: Climbing points, min: 0}
      strength: {type: number, default: 25}
      agility: {type: number, default: 25}
      climber: {type: saved character, label: Or a saved character, optional: true}
    steps:
      - if known(climber):
          - points: count(climber.skills = skill/climbing)
          - strength: climber.strength
          - agility: climber.agility
      # Half a point never reaches the next row of the matrix.
      - trait-value: floor((strength + agility) / 2)
      - check: skill-check(code = climbing-actions(points, surface))
      - climbed: check.passed
      - if not climbed:
          - slip: min(d10, height)
          - catch: skill-check(code = climbing-actions(points, surface))
          - if not catch.passed:
              - fall-damage: (height)d6
    success: climbed
    card:
      Climb: "{check.result}"
      Slip: "{not climbed: {slip}m}"
      Catching hold: "{catch.result}"
      Fall: "{known(fall-damage): {height}m, for {fall-damage} damage}"
      Check: "[[QSR-9|Type]] {check.code}, trait {trait-value}"

  - name: Stealth Check
    text: >-
      An agility check whose type depends on the action and on points of [[skill/stealth]]. Add or
      take away points for [[stealth-by-size|size]].
    inputs:
      action: columns of stealth-actions
      points: {type: number, label: Stealth points, min: 0}
      agility: {type: number, default: 25}
      animal: {type: yes/no, label: An animal with no points}
      sneak: {type: saved character, label: Or a saved character, optional: true}
    steps:
      - if known(sneak):
          - points: count(sneak.skills = skill/stealth)
          - agility: sneak.agility
      - if points >= 1:
          - row: {text: "{min(points, 5)} {points = 1: point | points}"}
      - else:
          - row: if animal then 'Animal' else 'Untrained'
      - check: skill-check(trait-value = agility, code = stealth-actions(row, action))
      - unnoticed: check.passed
    success: unnoticed
    card:
      Result: "{check.result}"
      Check: "{action}: [[QSR-13|type]] {check.code}, agility {agility}"

  - name: Skill Check
    text: A [[procedure/hazard-check|hazard check]] by its code in [[QSR-9]] or [[QSR-13]].
    inputs:
      code: rows of skill-check-codes
      trait-value: {type: number, default: 25}
    steps:
      - meaning: skill-check-codes(code)
      - check: hazard-check(hazard-type = meaning.hazard-type, tries = meaning.tries)
      - passed: check.passed
      - result: check.result
    success: passed
    card:
      Result: "{result}"

  - name: Medic Check
    text: Anyone may try these, but points of [[skill/medic]] make success far more likely.
    inputs:
      task: [Extract venom, Revive drowned]
      points: {type: number, label: Medic points, min: 0}
      accuracy: {type: number, default: 25}
      healer: {type: saved character, label: Or a saved character, optional: true}
    steps:
      - if known(healer):
          - points: count(healer.skills = skill/medic)
          - accuracy: healer.accuracy
      - target: field(medic-procedures(points), task)
      # A chance such as 99.5% needs a finer die.
      - roll: if target = floor(target) then d100 else d1000 / 10
      - worked: roll <= target
      - if task = extract-venom and not worked:
          - spitting: hazard-check(trait-value = accuracy, hazard-type = 'A')
    success: worked
    card:
      Result: "{worked: It works | It fails}: rolled {roll}, [[QSR-12|needing]] {target} or less"
      Patient: "{known(spitting): The poison takes effect}"
      Medic: >-
        {known(spitting): {spitting.passed: Swallows none | Is exposed to the poison too}
        (accuracy check: rolled {spitting.roll} against {spitting.target})}

table:
  - name: Skill Check Codes
    text: What the cells of [[QSR-9]] and [[QSR-13]] stand for.
    lookup: Code
    columns: [Hazard type, Tries]
    rows:
      A: [A, 1]
      B: [B, 1]
      C: [C, 1]
      D: [D, 1]
      E: [E, 1]
      A (2 tries): [A, 2]
      A (3 tries): [A, 3]
