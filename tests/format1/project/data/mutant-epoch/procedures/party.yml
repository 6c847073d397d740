procedure:
  - name: Party Hazard Check
    text: The same [[hazard-check]] for each character, from the numbers on their sheet.
    inputs:
      party: every saved character
      hazard-type: [A, B, C, D, E]
      tested: {type: every trait, label: Trait, default: perception}
      tries: {type: number, label: Tries allowed, default: 1, min: 1, max: 10}
    steps:
      - passes: []
      - failures: []
      - for each member in party:
          - check: hazard-check(who = member)
          - if check.tries-used = 1:
              - line: {text: "{member.name} ({check.roll} against {check.target})"}
          - else:
              - line: {text: "{member.name} ({check.tries-used} tries against {check.target})"}
          - if check.passed:
              - add to passes: line
          - else:
              - add to failures: line
    card:
      Passed: "{count(passes) > 0: {passes} | Nobody}"
      Failed: "{count(failures) > 0: {failures} | Nobody}"
      Check: "[[QSR-32|Type]] {hazard-type}, {tested}"

  - name: Party Totals
    text: >-
      Adds up the traits of the characters that you pick, for a feat that takes their combined
      strength, say.
    inputs:
      party: every saved character
    steps:
      - endurance: sum(party.endurance)
      - strength: sum(party.strength)
      - agility: sum(party.agility)
      - accuracy: sum(party.accuracy)
      - intelligence: sum(party.intelligence)
      - perception: sum(party.perception)
      - willpower: sum(party.willpower)
      - appearance: sum(party.appearance)
      - weight: sum(party.weight)
    card:
      Characters: "{count(party)}: {party.name}"
      Totals:
        Endurance: "{endurance}"
        Strength: "{strength}"
        Agility: "{agility}"
        Accuracy: "{accuracy}"
        Intelligence: "{intelligence}"
        Perception: "{perception}"
        Willpower: "{willpower}"
        Appearance: "{appearance}"
        Body weight: "{weight}kg"

  - name: Party Treasure
    text: Each character searches, and rolls on the [[treasure-table]].
    inputs:
      party: every saved character
      finds: {type: number, label: Rolls for each, default: 1, min: 1, max: 20}
    steps:
      - for each member in party:
          - repeat finds times:
              - find: treasure-table
              - say: "**{member.name}:** {find.item} ({shown(find.value)})"
    card:
      Rolls: "{finds x count(party)} on the [[treasure-table]]"
