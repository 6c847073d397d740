procedure:
  - name: Hazard Check
    text: >-
      Give the hazard's type and the trait's current value, or pick a saved character and a trait.
      A character who is out of action uses the row for 0 or less.
    inputs:
      trait-value: {type: number, default: 25}
      hazard-type: columns of hazard-check-matrix
      tries: {type: number, label: Tries allowed, default: 1, min: 1, max: 10}
      who: {type: saved character, label: Or a saved character, optional: true}
      tested: {type: every trait, label: Their trait, default: agility}
    steps:
      - if known(who):
          - endurance-left: who.current-endurance - who.stun
          - if endurance-left <= 0:
              - trait-value: 0
          - else if tested = endurance:
              - trait-value: endurance-left
          - else:
              - trait-value: field(who, tested)
      - target: hazard-check-matrix(trait-value, hazard-type)
      - roll: d100
      - passed: roll <= target
      - tries-used: 1
      - if not passed:
          - repeat tries - 1 times or until passed:
              - add to tries-used: 1
              - passed: target in 100
      - if tries-used = 1:
          - result: {text: "{passed: Passed | Failed}: rolled {roll}, needing {target} or less"}
      - else if passed:
          - result: {text: "Passed on try {tries-used}, needing {target} or less"}
      - else:
          - result: {text: "Failed all {tries} tries, needing {target} or less"}
    success: passed
    card:
      Result: "{result}"
      Check: "[[QSR-32|Type]] {hazard-type}, {known(who): {who.name}'s {tested} | trait} {trait-value}"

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
          - row: item(['1 point', '2 points', '3 points', '4 points', '5 points'], min(points, 5))
      - else:
          - row: if animal then 'Animal' else 'Untrained'
      - check: skill-check(trait-value = agility, code = stealth-actions(row, action))
      - unnoticed: check.passed
    success: unnoticed
    card:
      Result: "{check.result}"
      Check: "{action}: [[QSR-13|type]] {check.code}, agility {agility}"

  - name: Skill Check
    text: A hazard check by its code in [[QSR-9]] or [[QSR-13]].
    inputs:
      code: [A, B, C, D, E, A (2 tries), A (3 tries)]
      trait-value: {type: number, default: 25}
    steps:
      - tries: if code = 'A (3 tries)' then 3 else if code = 'A (2 tries)' then 2 else 1
      - check: hazard-check(hazard-type = if tries > 1 then 'A' else code)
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
      - if task = 'Extract venom' and not worked:
          - spitting: hazard-check(trait-value = accuracy, hazard-type = 'A')
    success: worked
    card:
      Result: "{worked: It works | It fails}: rolled {roll}, [[QSR-12|needing]] {target} or less"
      Patient: "{known(spitting): The poison takes effect}"
      Medic: >-
        {known(spitting): {spitting.passed: Swallows none | Is exposed to the poison too}
        (accuracy check: rolled {spitting.roll} against {spitting.target})}
