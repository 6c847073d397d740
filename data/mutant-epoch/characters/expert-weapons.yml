table:
  - name: Category of Weapon Expert
    id: expert-category
    source: QSR-14
    roll: d100
    columns: [Category, Weapon]
    rows:
      01-16: [Knives and daggers, "{expert-knives}"]
      17-31: [Swords, "{expert-swords}"]
      32-47: [Axes, "{expert-axes}"]
      48-62: [Spears, "{expert-spears}"]
      63-76: [Bows, "{expert-bows}"]
      77-84: [Crossbows, "{expert-crossbows}"]
      85,86: [Sling, "[[sling]]"]
      87-92: [Clubs, "{expert-clubs}"]
      93-96: [Rifles, "{expert-rifles}"]
      97,98: [Pistols, "{expert-pistols}"]
      99,00: [Shotguns, "[[pump-shotgun]] with {2d8} shells"]
    errata:
      - printed: Sling on 85, Clubs on 87-92
        used: Sling on 85 and 86
        why: A roll of 86 had no result.
        odds: true

  - name: Weapons by Category
    text: >-
      The weapons that [[QSR-14]] puts in each category. The game master decides where any other
      belongs.
    lookup: Category
    columns: [Weapons]
    rows:
      Knives and daggers: "[[knife]], [[dagger]]"
      Swords: "[[saber]], [[machete]]"
      Axes: "[[hatchet]], [[battle-axe]]"
      Spears: "[[spear]], [[javelin]]"
      Bows: "[[bow]], [[long-bow]]"
      Crossbows: "[[heavy-crossbow]], [[crossbow]]"
      Sling: "[[sling]]"
      Clubs: "[[club]], [[crowbar|Pipe]]"
      Rifles: "[[musket]], [[assault-rifle]]"
      Pistols: "[[musket-pistol]], [[auto-pistol]]"
      Shotguns: "[[pump-shotgun]]"

  - name: Expert Knives
    roll: d6
    rows:
      1-3: "[[knife]]"
      4-6: "[[dagger]]"

  - name: Expert Swords
    roll: d6
    rows:
      1-3: "[[machete]]"
      4-6: "[[saber]]"

  - name: Expert Axes
    roll: d6
    rows:
      1-3: "[[hatchet]]"
      4-6: "[[battle-axe]]"

  - name: Expert Spears
    roll: d6
    rows:
      1-3: "[[javelin]]"
      4-6: "[[spear]]"

  - name: Expert Bows
    roll: d6
    rows:
      1-4: "[[bow]]"
      5,6: "[[long-bow]]"

  - name: Expert Crossbows
    roll: d6
    rows:
      1-4: "[[crossbow]]"
      5,6: "[[heavy-crossbow]]"

  - name: Expert Clubs
    roll: d6
    rows:
      1-4: "[[club]]"
      5,6: "[[crowbar|Pipe]]"

  - name: Expert Rifles
    roll: d6
    rows:
      1-5: "[[musket]] with powder and shot for {2d20} rounds"
      6: "[[assault-rifle]] with {3d10} rounds"

  - name: Expert Pistols
    roll: d6
    rows:
      1-5: "[[musket-pistol]] with powder and shot for {2d10} rounds"
      6: "[[auto-pistol]] with {3d10} rounds"
