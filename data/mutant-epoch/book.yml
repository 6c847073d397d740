title: The Mutant Epoch
summary: Mutants, cyborgs and pure stock humans dig through the ruins. The complete quick start rules.
credits: >-
  *The Mutant Epoch Quick Start Rules* by William McAusland, published by Outland Arts, 2016.
  Restated here as an unofficial reference.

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
      traits: {type: text, label: Trait changes}
      skill-rolls: dice
      outfitting-die: dice
      coins: text
      kit: text
    columns: [traits, skill-rolls, outfitting-die, coins]
  skill: {}
  mutation:
    fields:
      range: text
      usage: text
      duration: text
      rate: text
      strike: {type: text, label: Strike value}
      damage: text
      defense: {type: text, label: Defense value}
    columns: [range, usage, strike, damage, defense]
  implant:
    fields:
      power: {type: text, label: Power source}
      duration: text
      range: text
      rate: text
      strike: {type: text, label: Strike value}
      damage: text
      defense: {type: text, label: Defense value}
      endurance: text
      weight: text
    columns: [power, range, strike, damage, defense]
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
  relic:
    fields:
      power: {type: text, label: Power source}
      weight: number in kg
      value: dice in sp
  creature:
    fields: &stat-block
      dv: {type: number, label: DV}
      armor: text
      endurance: dice
      movement: number in m
      initiative: number
      attacks: text
      sv: {type: number, label: SV}
      damage: dice
      strength: dice
      agility: dice
      accuracy: dice
      intelligence: dice
      willpower: dice
      perception: dice
      appearance: dice
      appearing: {type: dice, label: Number appearing}
      weapons: text
      valuables: text
      experience: {type: number, label: Experience factors}
      morale: text
      size: text
      weight: dice in kg
      skills: text
      mutations: text
      implants: text
      relics: text
    columns: [dv, endurance, movement, sv, damage, experience, morale]
  human:
    name: Typical human
    source: QSR-33
    fields: *stat-block
    columns: [dv, armor, endurance, movement, sv, weapons, valuables, experience, morale]
  person:
    plural: People
    fields: *stat-block
    columns: [dv, endurance, movement, sv, damage]
  item:
    fields:
      weight: number in kg
      value: dice in sp
  scene:
    name: Adventure entry
    plural: Adventure entries
    fields:
      area: [Outdoors, Main level, Upper level, Zip line and barge, Other outcomes]
  term:
    plural: Glossary
    glossary: true
