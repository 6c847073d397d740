format: 1
title: Mutant Future House Rules
summary: Attribute attacks, armor that crumbles and powered suits that break, from one campaign.
text: |
  House rules from a campaign set around the ruins of Eugene, Oregon. [[page/attribute-attacks]] settles
  any contest with one d20. [[page/armor-will-crumble]] and [[page/powered-armor]] let characters trade
  their gear for their lives.

  They add to the *Mutant Future* rulebook, which is not here.
credits: >-
  Blog posts by Carl Nash with house rules for the game *Mutant Future*. Target 10 is his trademark, dated
  2010. The posts' text names no publisher. Restated here as an unofficial reference.
chapters: [attribute-attacks, armor-will-crumble, powered-armor, from-the-campaign]
screen: [attribute-attack, crumbling-armor, soak-into-a-powered-suit, soak-into-magical-armor,
  default-scores]

kinds:
  armor:
    plural: Armor
    text: See [[page/armor-will-crumble]] for how the bonus wears down and is repaired.
    fields:
      bonus: {type: number, label: Base bonus}
      repairable: yes/no

  suit:
    name: Powered suit
    text: See [[page/powered-armor]] for damage and repairs.
    fields:
      bonus: {type: number, label: AC bonus}
      flight: number in mph
      weapons:
        type: list of groups
        fields:
          weapon: text
          attacks: number
          to-hit: number
          damage: dice
          area: text
      force-field: {type: number, label: Force field (HP a round)}
      lift: number in tons
      flying-load: {type: number, label: Load in flight, unit: ton}
    columns: [bonus, flight, force-field, lift]
    layout:
      - [bonus, force-field, flight, lift, flying-load]
      - weapons

  attack:
    name: Sample attack
    text: Examples of [[page/attribute-attacks]].
    fields:
      attribute: [Strength, Dexterity, Constitution, Intelligence, Willpower, Charisma]
      score: number
      damage: dice
      save-for-half: yes/no

  creature:
    fields:
      attacks: text
      special: text

  item:
    text: Things that the campaign's play reports describe in passing.
    fields:
      blocks: {type: number, label: Damage blocked}
      block-chance: {type: number, label: Chance to block}

  term:
    plural: Glossary
    glossary: true
