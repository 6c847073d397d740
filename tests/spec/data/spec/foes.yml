foe:
  - {name: Rat, level: 1, bite: d4, haunts: [sewer]}
  - {name: Wolf, level: 3, bite: 2d4}
  - {name: Ghoul, level: 3, bite: d6, haunts: [sewer, crypt]}
  - {name: Shade}
  - {name: Lich, level: 2, bite: d20, gm: true}
