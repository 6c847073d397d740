title: Salvage
kinds:
  weapon:
    fields:
      damage: dice
      price: number
