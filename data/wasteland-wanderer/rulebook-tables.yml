table:
  - name: Survival Table
    missing: MDRG rulebook

  - name: Equipment Table
    missing: MDRG rulebook

  - name: Gun Table
    missing: MDRG rulebook

  - name: Armor Table
    missing: MDRG rulebook

  - name: Grenade Table
    missing: MDRG rulebook

  - name: Physical Mutation Table
    missing: MDRG rulebook

  - name: Mental Mutation Table
    missing: MDRG rulebook

  - name: Robotic Features Table
    missing: MDRG rulebook
