format: 1
title: Salvage Rules
summary: Scavenging in the ash wastes.
text: Start with [[combat]].
credits: Made for these tests.
chapters: [combat, plot]
screen: [locker, weather, pipe-rifle]
errata:
  - {printed: Silver, used: Silver coins, why: One name for money.}
kinds:
  weapon:
    name: Weapon
    plural: Arms
    text: What you fight with.
    source: SR-1
    notes: [Prices vary.]
    errata:
      - {printed: 14 sp, used: 140 sp, why: A zero was lost.}
    fields:
      damage: dice
      price: number in sp
      weight: dice in kg
      reach: {type: number, label: Range, unit: m}
      hands: [One, Two]
      loud: yes/no
      traits: tags
      ammo: link
      backup: link to weapon
      quirks: list
      cousins: list of links
      sights: {type: group, fields: {near: number, far: number}}
      modes: {type: list of groups, fields: {mode: text, shots: dice}}
    columns: [damage, price]
  relic:
    fields:
      power: {type: text, label: Power source}
      curse: {type: text, gm: true}
  caste: {fields: {pay: number}}
  mutation: {fields: {power: dice}}
  term: {plural: Glossary, glossary: true}
  scene: {start: gate}
  traitor: {gm: true}
