procedure:
  - name: Initiative Roll
    text: >-
      Which side [[page/time-and-movement#Initiative|acts first]]. The chance shown is that the party
      does.
    inputs:
      scout: {type: saved character, label: Character on point, optional: true}
      party-modifier: {type: number, label: Other modifier for the party}
      foe: {type: every creature or human or person, label: Foes, optional: true}
      foe-modifier: {type: number, label: Other modifier for the foes}
      high-ties: {type: yes/no, label: "Optional rule: totals of 10 or more tie"}
    steps:
      - party-total: d10 + scout.initiative + party-modifier
      - foe-total: d10 + foe.initiative + foe-modifier
      - tie: party-total = foe-total or (high-ties and min(party-total, foe-total) >= 10)
      - party-first: party-total > foe-total and not tie
    success: party-first
    card:
      First: "{tie: Both sides at once | {party-first: The party | The foes}}"
      Party: "{party-total}"
      Foes: "{foe-total}"
