procedure:
  - name: Party Hazard Check
    text: The same [[hazard-check]] for each character, from the numbers on their sheet.
    inputs:
      party: every saved character
      hazard-type: columns of hazard-check-matrix
      tested: {type: every trait, label: Trait, default: perception}
      tries: {type: number, label: Tries allowed, default: 1, min: 1, max: 10}
    steps:
      - checks: hazard-check for each who in party
    card:
      Passed:
        for each check in checks where check.passed: >-
          {check.who.name} ({check.tries-used = 1: {check.roll} | {check.tries-used} tries} against
          {check.target})
        otherwise: Nobody
      Failed:
        for each check in checks where not check.passed: >-
          {check.who.name} ({tries = 1: {check.roll} | {tries} tries} against {check.target})
        otherwise: Nobody
      Check: "[[QSR-32|Type]] {hazard-type}, {tested}"

  - name: Party Totals
    text: >-
      Adds up the traits of the characters that you pick, for a feat that takes their combined
      strength, say.
    inputs:
      party: every saved character
    card:
      Characters: "{count(party)}: {party.name}"
      Totals:
        for each trait in every trait: "{trait}: {sum(field(party, trait))}"
      Body weight: "{sum(party.weight)}kg"

  - name: Party Treasure
    text: Each character searches, and rolls on the [[treasure-table]].
    inputs:
      party: every saved character
      finds: {type: number, label: Rolls for each, default: 1, min: 1, max: 20}
    card:
      Finds:
        for each member in party: "**{member.name}:** {treasure-table(times = finds)}"
      Rolls: "{finds x count(party)} on the [[treasure-table]]"
