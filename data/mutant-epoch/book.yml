format: 1
title: The Mutant Epoch
summary: Mutants, cyborgs and pure stock humans dig through the ruins. The complete quick start rules.
credits: >-
  *The Mutant Epoch Quick Start Rules* by William McAusland, published by Outland Arts, 2016.
  Restated here as an unofficial reference.
text: |
  A role-playing game set long after the old world fell. The players are excavators, who search its
  ruins for relics.

  New here? Start with [[page/character-generation]], then read [[page/combat]] and
  [[page/hazard-checks]]. The [[term|glossary]] explains the abbreviations. In play, keep
  [[page/at-the-table]] open.
chapters:
  - character-generation
  - at-the-table
  - traits
  - castes
  - skills
  - mutations-and-implants
  - character-details
  - equipment
  - time-and-movement
  - combat
  - injury-and-healing
  - hazard-checks
  - encounters
  - treasure
  - measures
screen:
  - procedure/hazard-check
  - procedure/attack
  - procedure/strike-roll
  - procedure/encounter
  - procedure/initiative-roll
  - procedure/party-hazard-check
  - procedure/injury-check
  - procedure/treasure-rolls
  - table/strike-value-modifiers

kinds:
  type:
    name: Character type
  trait:
    source: QSR-2
    fields:
      code: text
      checks: {type: text, label: Hazard checks}
  caste:
    fields:
      traits: {type: changes, label: Trait changes}
      skill-rolls: dice
      outfitting-die: dice
      coins: text
      kit: text
    columns: [traits, skill-rolls, outfitting-die, coins]
  skill:
    fields:
      gear: {type: text, label: Starting gear}
  mutation:
    fields:
      changes: changes
      number: {type: dice, label: How many}
      form: text
      range: text
      usage: text
      duration: text
      rate: text
      strike: {type: text, label: Strike value}
      damage: text
      traits: {type: tags, label: Its attack is}
      defense: {type: text, label: Defense value}
    columns: [changes, range, usage, strike, damage, defense]
    notes:
      - Strength adds to a **muscle-powered** attack. [[weapons-expert]] can go to a **trainable** one.
      - A **stun-only** attack deals [[page/injury-and-healing#Stun damage|stun damage]].
  quirk:
    name: Creature mutation
    text: Mutations from the creatures' own lists that change the numbers of a stat block.
    fields:
      found-in: [Rat, Alligator, Dog, Reptilius]
      changes: changes
      endurance: {type: dice, label: Endurance becomes}
      growth: {type: number, label: Endurance rises by}
      damage: {type: dice, label: Damage becomes}
      besides: text
    columns: [changes, besides, endurance, growth, damage, found-in]
  implant:
    fields:
      changes: changes
      form: text
      power: {type: text, label: Power source}
      duration: text
      range: text
      rate: text
      strike: {type: text, label: Strike value}
      damage: text
      traits: {type: tags, label: Its attack is}
      defense: {type: text, label: Defense value}
      endurance: text
    columns: [changes, power, range, strike, damage, defense]
  condition:
    text: What a critical strike or a fumble leaves behind. An [[procedure/attack]] puts it on the card.
    fields:
      changes: changes
      rounds: number
  weapon:
    source: QSR-24, QSR-25
    fields:
      class: [Archaic, Relic]
      sv: {type: number, label: SV}
      sv-two-handed: {type: number, label: SV in two hands}
      rate: number
      damage: dice
      damage-two-handed: {type: dice, label: Damage in two hands}
      range: number in m
      hands: text
      strength: {type: number, label: STR needed}
      ammo: text
      weight: number in kg
      value: dice in sp
      traits: tags
    columns: [class, sv, rate, damage, range, hands, strength, weight, value]
    layout:
      - {fields: [class, traits], as: subtitle}
      - [sv, rate, damage, range]
      - {fields: [sv-two-handed, damage-two-handed, hands, strength, ammo, weight, value], as: lines}
    notes:
      - >-
        **SV** adds to the user's strike value. Some weapons have a better SV and damage in two
        hands.
      - >-
        **Rate** is attacks each round. A fraction is a slow weapon: 1/2 attacks every second round,
        and 1/3 every third.
      - >-
        **Range** is effective range. You can reach twice as far, at half your total SV and for half
        damage. Strength changes the range of a muscle-powered weapon, by [[QSR-4]]: strength 45
        adds 20%, so a spear flies 18m, not 15m. A weapon marked melee is for close combat only,
        which is 3m or less.
      - >-
        **Hands** are those needed to use the weapon well, or to load a bow or crossbow. Firing a
        crossbow, carbine, shotgun or rifle in one hand costs -10 SV unless your strength is 50 or
        more. The off hand costs a further -20 SV unless you are ambidextrous.
      - >-
        **STR needed:** a weaker user has -20 SV, but can avoid that by holding a one-handed weapon
        in both hands. With no number, any strength will do.
      - >-
        **Value** of an archaic weapon is its market price, to buy or sell. For a relic it is what
        you get for selling one that works but is empty. Relics are almost never on sale, and then
        cost twice as much.
      - >-
        A weapon tagged **can-stun** may deal [[page/injury-and-healing#Stun damage|stun damage]]
        instead, with the same dice and bonuses. One tagged **stun-only** always does.
      - >-
        A relic stun weapon does not kill. Unless its own text says otherwise, a victim who is
        knocked out sleeps for d100+20 minutes and wakes with no stun damage left.
      - The Hub Rules have 47 archaic weapons, pikes among them, and 49 relic weapons.
    errata:
      - printed: STR 50 is needed to fire a two-handed weapon in one hand, at -10 SV
        used: Anyone may try at -10 SV, and STR 50 or more avoids the penalty
        why: QSR-31 disagrees with the footnotes of the weapon tables, and it governs.
      - printed: SV and STR columns whose blank cells are lost
        used: The values matched to the weapons in order
        why: The text does not show which rows the blanks were in. The three rocks are least certain.
  armor:
    plural: Armor
    source: QSR-26
    fields:
      class: [Archaic, Relic]
      worn: [Body, Shield, Helmet]
      dv: {type: number, label: DV}
      movement: number in m
      weight: number in kg
      cost: dice in sp
      layered: {type: yes/no, label: Can be layered}
    columns: [worn, dv, movement, weight, cost]
    layout:
      - {fields: [class, worn], as: subtitle}
      - {fields: [dv, movement, weight, cost], as: tiles}
    notes:
      - >-
        A [[leather-jacket]], [[breastplate]] or [[ballistic-vest]] can be layered over other
        close-fitting body armor. Add both DVs and both movement penalties.
      - The Hub Rules have 29 kinds of body armor, 10 shields and more helmets.
    errata:
      - printed: 14 movement values for 15 kinds of body armor
        used: No penalty for wearing no armor, and the rest in order
        why: One cell is blank. This reading fits the speeds of the typical humans.
  relic:
    fields:
      power: {type: text, label: Power source}
      weight: number in kg
      value: dice in sp
  # In a fight, a weapon, mutation or implant that a stat block links to is added to its numbers.
  # Where the numbers count it already, only mention it: [[~shell]].
  creature:
    fields:
      dv: {type: number, label: DV}
      armor: text
      endurance: dice
      movement: number in m
      initiative: number
      attacks: text
      sv: {type: number, label: SV}
      damage: dice
      traits: {type: tags, label: Its attack is}
      other-attacks:
        type: list of groups
        fields:
          name: {type: text, label: Attack}
          sv: {type: number, label: SV}
          damage: dice
          traits: {type: tags, label: It is}
      strength: dice
      agility: dice
      accuracy: dice
      intelligence: dice
      willpower: dice
      perception: dice
      appearance: dice
      appearing: {type: dice, label: Number appearing}
      per-character: {type: dice, label: Appearing for each character}
      weapons: text
      valuables: text
      experience: {type: number, label: Experience factors}
      morale: text
      size: text
      weight: dice in kg
      skills: text
      mutations: text
      alike: {type: number, label: Groups that share their mutations}
      implants: text
      relics: text
    columns: [dv, endurance, movement, sv, damage, experience, morale]
    layout:
      - [dv, endurance, movement, initiative]
      - {title: Combat, fields: [attacks, sv, damage, traits, weapons, armor, morale], as: lines}
      - other-attacks
      - title: Traits
        fields: [strength, agility, accuracy, intelligence, willpower, perception, appearance]
        as: row
      - {title: Abilities, fields: [skills, mutations, alike, implants], as: lines}
      - title: Encounter
        fields: [appearing, per-character, size, weight, valuables, relics, experience]
        as: lines
  human:
    name: Typical human
    source: QSR-33
    like: creature
    columns: [dv, armor, endurance, movement, sv, weapons, valuables, experience, morale]
    notes:
      - >-
        DV, movement and SV already count armor and traits. Add a weapon's own SV, and any strength
        bonus to muscle-powered damage.
    errata:
      - printed: Cells for the raider, raider boss, bounty hunter and scavenger, out of their rows
        used: Each matched to the row whose armor and traits give its DV and movement
        why: The text has the cells out of order.
  person:
    plural: People
    like: creature
    columns: [dv, endurance, movement, sv, damage]
  item:
    fields:
      weight: number in kg
      value: dice in sp
  scene:
    name: Adventure entry
    plural: Adventure entries
    start: scene/mm-1
    fields:
      area: [Outdoors, Main level, Upper level, Zip line and barge, Other outcomes]
  flag:
    name: Story flag
    flags: true
  term:
    plural: Glossary
    glossary: true
