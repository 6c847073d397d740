weapon:
  - {name: Bow, damage: d4+1, price: 30, traits: [quiet, long], sharp: no, note: 2 hands}
  - {name: Club, damage: 2}
