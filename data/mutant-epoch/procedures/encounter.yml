procedure:
  - name: Encounter
    text: >-
      Rolls how many appear, and what each one has, and puts them in the combat view. Where a stat
      block gives no number appearing, type one, or you meet just one.
    combat: group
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
      - A mutation counts in the numbers. Further attacks that it gives are as its text says.

  - name: Combatant
    text: One creature or person, ready to fight. An [[encounter]] rolls this for each who appears.
    inputs:
      creature: {type: every creature or human or person, default: creature/skullock}
      place: {type: number, label: Number in its group, optional: true, min: 1}
      shared-mutations: {type: text, label: Mutations shared by its group, optional: true}
    steps:
      - name: {text: "{creature.name} {place}"}
      - endurance: creature.endurance
      - weapons: shown(creature.weapons)
      - mutations: >-
          [if shared-mutations then shared-mutations else shown(creature.mutations)] where it != 'none'
      - implants: "[shown(creature.implants)] where it != 'none'"
      - relics: shown(creature.relics)
      - skills: shown(creature.skills)
      - valuables: shown(creature.valuables)
    sheet:
      mutations: {list: every mutation or quirk}
      implants: {list: every implant}
      endurance: {min: 1}
      current-endurance: {is: endurance, max: endurance}
      stun: {is: 0, min: 0}
      dv: if known(creature.dv) then creature.dv else 0
      sv: if known(creature.sv) then creature.sv else commoner-man.sv
      movement: {is: creature.movement, min: 0}
      initiative: creature.initiative
      strength: creature.strength
      willpower: if known(creature.willpower) then creature.willpower else 25
      strength-bonus: if known(strength) then trait-modifiers(strength).str-damage else 0
      # For mutations and implants to change
      damage: shown(creature.damage)
      damage-bonus: 0
      features, natural-attacks: []
      arms: distinct([weapons, relics].entries where it among every weapon)
      # The printed attack, the other printed ones, each weapon (or a punch), and each mutation or implant
      attacks:
        for each arm in if known(damage) then [creature] else []:
          name: {text: Attack}
          dice: damage + damage-bonus
        for each arm in creature.other-attacks:
          name: arm.name
          strike: arm.sv - creature.sv
          dice: arm.damage + damage-bonus
        for each arm in if arms or known(damage) then arms else [weapon/punch]:
          too-weak: known(strength) and strength < arm.strength
          strike: arm.sv - (if too-weak then 20 else 0)
          dice: arm.damage + damage-bonus
        for each arm in natural-attacks:
          strike: arm.strike
          dice: arm.damage
        # For every one of them
        sv: sv + strike
        damage: dice + (if 'muscle-powered' among arm.traits then strength-bonus else 0)
        stuns: "'stun-only' among arm.traits"
        line: {text: "{name}: SV 01-{sv}, {damage}."}
    card:
      Endurance: "{endurance}"
      DV: "{dv}"
      Movement (m): "{movement}"
      Attacks: "{attacks}"
      Each round: "{shown(creature.attacks) != 1: {shown(creature.attacks)}}"
      Weapons: "{weapons != 'none': {weapons}}"
      Mutations: "{mutations}"
      Implants: "{implants}"
      Details: "{features}"
      Relics: "{relics != 'none': {relics}}"
      Skills: "{skills}"
      Valuables: "{valuables != 'none': {valuables}}"
      Stat block: "{creature}"
    counters: [current-endurance, stun]
    turn: d10 + initiative
    down: current-endurance <= stun
