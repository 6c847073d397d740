weapon:
  - {name: Nail Bat, damage: 1d8, price: 4}
table:
  - name: Loose Rounds, Generous
    extends: loose-rounds
    roll: d8
    rows:
      4: One round
      7-8: A full box
  - {name: Worse Smells, extends: smells, rows: [Sulphur]}
  - {name: Our Guns, extends: guns, rows: ["A [[pipe-rifle]]", "A [[nail-bat]]"]}
