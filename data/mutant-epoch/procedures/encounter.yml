procedure:
  - name: Encounter
    text: >-
      Rolls how many appear, and what each one has, and puts them in the combat view. Save the
      result before you roll a second group. Where a stat block gives no number appearing, type one,
      or you meet just one.
    inputs:
      creature: {type: every creature or human or person, default: creature/skullock}
      number: {type: number, label: How many, optional: true, min: 1, max: 100}
      party: {type: party of character, default: 4, max: 20}
    steps:
      - if not known(number):
          - as-written: shown(creature.appearing)
          - number: max(1, creature.appearing + sum(creature.per-character for each one in numbers(party-size)))
      - if number > 1 and creature.alike in 100:
          - shared-mutations: shown(creature.mutations)
      - group: combatant for each place in numbers(number)
    card:
      Met: "{number} × {creature}"
      Number appearing: "{as-written != number: {as-written}}"
      Defense value: "{shown(creature.dv)}"
      Endurance: "{shown(creature.endurance)}"
      Movement: "{shown(creature.movement)}"
      Strike value: "{shown(creature.sv)}"
      Morale: "{creature.morale}"
      Each one: "{group}"
    notes:
      - Some creatures come in a number for each character. With no party, that counts as four.
      - A mutation's changes are not worked into the numbers. Apply them as its text says.

  - name: Combatant
    text: One creature or person, ready to fight. An [[encounter]] rolls this for each who appears.
    inputs:
      creature: {type: every creature or human or person, default: creature/skullock}
      place: {type: number, label: Number in its group, optional: true, min: 1}
      shared-mutations: {type: text, label: Mutations shared by its group, optional: true}
    steps:
      - name: {text: "{creature.name} {place}"}
      - endurance: creature.endurance
      - current-endurance: endurance
      - stun: 0
      - initiative: creature.initiative + 0
      - attacks: shown(creature.attacks)
      - weapons: shown(creature.weapons)
      - mutations: if shared-mutations then shared-mutations else shown(creature.mutations)
      - implants: shown(creature.implants)
      - relics: shown(creature.relics)
      - skills: shown(creature.skills)
      - valuables: shown(creature.valuables)
    card:
      Endurance: "{endurance}"
      Fights: >-
        {known(creature.dv): DV {creature.dv}} {known(creature.sv): · SV {creature.sv}}
        {known(creature.damage): · damage {shown(creature.damage)}}
      Attacks: "{attacks != 1: {attacks}}"
      Weapons: "{weapons != 'none': {weapons}}"
      Mutations: "{mutations != 'none': {mutations}}"
      Implants: "{implants != 'none': {implants}}"
      Relics: "{relics != 'none': {relics}}"
      Skills: "{skills}"
      Valuables: "{valuables != 'none': {valuables}}"
      Stat block: "{creature}"
      Roll: "[[procedure/attack]], [[character-attack]]"
    counters: [current-endurance, stun]
    turn: d10 + initiative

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
