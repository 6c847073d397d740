title: Spec
kinds:
  weapon:
    fields: {damage: dice, price: number, traits: tags, sharp: yes/no, note: text}
  foe:
    fields: {level: number, bite: dice, haunts: tags}
