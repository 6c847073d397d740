table:
  - name: Survival Table
    missing: The Mutants and Death Ray Guns rulebook

  - name: Equipment Table
    missing: The Mutants and Death Ray Guns rulebook

  - name: Gun Table
    missing: The Mutants and Death Ray Guns rulebook

  - name: Armor Table
    missing: The Mutants and Death Ray Guns rulebook

  - name: Grenade Table
    missing: The Mutants and Death Ray Guns rulebook

  - name: Physical Mutation Table
    missing: The Mutants and Death Ray Guns rulebook

  - name: Mental Mutation Table
    missing: The Mutants and Death Ray Guns rulebook

  - name: Robotic Features Table
    missing: The Mutants and Death Ray Guns rulebook
