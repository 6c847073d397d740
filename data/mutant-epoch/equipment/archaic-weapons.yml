weapon:
  - name: Punch or Kick
    id: punch
    aliases: [Punch, Kick]
    class: Archaic
    rate: 1
    damage: d6
    range: 3m (melee)
    hands: 1
    traits: [muscle-powered, melee-only, can-stun]

  - name: Knife
    class: Archaic
    rate: 1
    damage: d8
    range: 3m
    hands: 1
    weight: 0.25kg
    value: d3sp
    traits: [muscle-powered]

  - name: Dagger
    aliases: [Bayonet]
    class: Archaic
    rate: 1
    damage: d10
    range: 3m
    hands: 1
    weight: 0.5kg
    value: d6+1sp
    traits: [muscle-powered]
    text: A bayonet has the same numbers.

  - name: Machete
    aliases: [Short Sword]
    class: Archaic
    rate: 1
    damage: d12+1
    range: 3m (melee)
    hands: 1
    weight: 1kg
    value: d8+10sp
    traits: [muscle-powered, melee-only]
    text: A short sword has the same numbers.

  - name: Saber
    aliases: [Long Sword, Sabre]
    class: Archaic
    rate: 1
    damage: d20+2
    range: 3m (melee)
    hands: 1
    strength: 20
    weight: 2kg
    value: d12+16sp
    traits: [muscle-powered, melee-only]
    text: A long sword has the same numbers.

  - name: Great Sword
    class: Archaic
    sv: +5
    rate: 1
    damage: d20+5
    range: 3m (melee)
    hands: 2
    strength: 34
    weight: 5kg
    value: d20+30sp
    traits: [muscle-powered, melee-only]

  - name: Hatchet
    aliases: [Axe]
    class: Archaic
    rate: 1
    damage: d12
    range: 4m
    hands: 1
    weight: 0.8kg
    value: d6+2sp
    traits: [muscle-powered]
    text: An axe has the same numbers.

  - name: Battle Axe
    class: Archaic
    sv-two-handed: +4
    rate: 1
    damage: d20+2
    damage-two-handed: d20+4
    range: 3m
    hands: 1 or 2
    strength: 25
    weight: 5kg
    value: d12+14sp
    traits: [muscle-powered]

  - name: Javelin
    class: Archaic
    rate: 1
    damage: d12
    range: 20m
    hands: 1
    weight: 1kg
    value: d6+2sp
    traits: [muscle-powered]

  - name: Spear
    class: Archaic
    sv-two-handed: +4
    rate: 1
    damage: d20+1
    damage-two-handed: d20+4
    range: 15m
    hands: 1 or 2
    weight: 2kg
    value: d8+4sp
    traits: [muscle-powered]

  - name: Bow
    class: Archaic
    rate: 1/2
    damage: d12
    range: 40m
    hands: 2
    ammo: Arrows
    weight: 1kg
    value: d12+10sp
    traits: [muscle-powered]
    notes:
      - Comes with a quiver and 20 arrows.

  - name: Long Bow
    aliases: [Longbow]
    class: Archaic
    sv: +5
    rate: 1/2
    damage: d20
    range: 70m
    hands: 2
    strength: 22
    ammo: Arrows
    weight: 1.5kg
    value: d20+30sp
    traits: [muscle-powered]
    notes:
      - Comes with a quiver and 20 arrows.

  - name: Crossbow
    class: Archaic
    sv: +8
    rate: 1/3
    damage: d20+1
    range: 60m
    hands: 2
    strength: 16
    ammo: Quarrels
    weight: 3kg
    value: d20+40sp
    traits: [muscle-powered]
    notes:
      - Comes with a case and 20 quarrels.

  - name: Heavy Crossbow
    class: Archaic
    sv: +12
    rate: 1/3
    damage: d20+5
    range: 100m
    hands: 2
    strength: 33
    ammo: Quarrels
    weight: 5kg
    value: 2d20+60sp
    traits: [muscle-powered]
    notes:
      - Comes with a case and 20 quarrels.

  - name: Sling
    class: Archaic
    rate: 1/2
    damage: d10
    range: 20m
    hands: 2
    ammo: Stones
    weight: 0.15kg
    value: d3+1sp
    traits: [muscle-powered]
    notes:
      - Comes with a pouch of 50 round stones.

  - name: Club
    aliases: [Torch, Gun Butt]
    class: Archaic
    sv-two-handed: +2
    rate: 1
    damage: d10
    damage-two-handed: d10+3
    range: 3m
    hands: 1 or 2
    weight: 0.7kg
    value: d3sp
    traits: [muscle-powered, can-stun]
    text: A torch or a gun butt has the same numbers.

  - name: Shovel
    class: Archaic
    rate: 1
    damage: d10
    range: 2m
    hands: 2
    weight: 3kg
    value: d6+3sp
    traits: [muscle-powered, can-stun]

  - name: Pickaxe
    class: Archaic
    rate: 1
    damage: d12
    range: 2m
    hands: 2
    weight: 4kg
    value: d8+4sp
    traits: [muscle-powered]

  - name: Bottle
    class: Archaic
    rate: 1
    damage: d8
    range: 3m
    hands: 1
    weight: 0.5kg
    value: d4sp
    traits: [muscle-powered]
    errata:
      - printed: 3m in the weapon table, 5m under Brawling
        used: 3m, or 8m for a brawler
        why: The book gives two ranges for a thrown bottle.

  - name: Pitchfork
    aliases: [Pitch Fork]
    class: Archaic
    rate: 1
    damage: d12+2
    range: 10m
    hands: 2
    weight: 2kg
    value: d6+1sp
    traits: [muscle-powered]

  - name: Rock
    class: Archaic
    sv-two-handed: +2
    rate: 1
    damage: d6
    damage-two-handed: d6+3
    range: 10m
    hands: 1 or 2
    weight: 1kg
    traits: [muscle-powered, can-stun]
    errata:
      - printed: -/+2, in a column whose blank cells are lost
        used: +2 SV in two hands
        why: The strike values are matched to the three rocks by their order, so this one is uncertain.

  - name: Large Rock
    class: Archaic
    sv-two-handed: +3
    rate: 1
    damage: d12
    damage-two-handed: d12+3
    range: 4m
    hands: 1 or 2
    strength: 26
    weight: 2kg
    traits: [muscle-powered]
    errata:
      - printed: -/+3, in a column whose blank cells are lost
        used: +3 SV in two hands
        why: The strike values are matched to the three rocks by their order, so this one is uncertain.

  - name: Huge Rock
    class: Archaic
    sv-two-handed: +4
    rate: 1/2
    damage: d20+3
    range: 2m
    hands: 2
    strength: 34
    weight: 5kg
    traits: [muscle-powered]
    errata:
      - printed: -/+4, in a column whose blank cells are lost
        used: +4 SV in two hands
        why: The strike values are matched to the three rocks by their order, so this one is uncertain.

  - name: Crowbar
    aliases: [Pipe]
    class: Archaic
    sv-two-handed: +3
    rate: 1
    damage: d10+1
    damage-two-handed: d10+4
    range: 3m
    hands: 1 or 2
    weight: 2kg
    value: d4+3sp
    traits: [muscle-powered]
    text: A pipe has the same numbers.
    errata:
      - printed: d10, or d10+3 with +2 SV, in the laborers' weapon table
        used: d10+1, or d10+4 with +3 SV, as in QSR-24
        why: The book gives two sets of numbers, and its stat blocks agree with QSR-24.

  - name: Chain
    class: Archaic
    sv-two-handed: +2
    rate: 1
    damage: d10
    damage-two-handed: d10+3
    range: 2m (reach)
    hands: 1 or 2
    weight: 4kg
    value: d2+2sp
    traits: [muscle-powered, can-stun]

  - name: Whip
    class: Archaic
    rate: 1
    damage: d8 (and wrap)
    range: 3m (reach)
    hands: 1
    weight: 0.8kg
    value: d3+2sp
    traits: [muscle-powered]
    text: |
      **Wrap.** On a hit, you may coil the whip around a limb, a weapon, a log or anything of that
      shape. The wrap {70%: holds | slips off}.

      Each round, a held victim makes a strength [[page/hazard-checks|hazard check]] to pull free:
      type E if weaker than you, type B if as strong or stronger. A victim caught by the leg falls
      over unless they pass a type C agility check.

  - name: Musket
    class: Archaic
    sv: +14
    rate: 1/3
    damage: d20+3
    range: 140m
    hands: 2
    ammo: Powder and 1 shot
    weight: 3.5kg
    value: 2d20+120sp
    traits: [firearm]
    notes:
      - Comes with a powder horn, a ramrod, wadding and a leather pouch of 24 shot.

  - name: Musket Pistol
    class: Archaic
    sv: +7
    rate: 1/3
    damage: d20
    range: 25m
    hands: 1
    ammo: Powder and 1 shot
    weight: 0.9kg
    value: 2d20+90sp
    traits: [firearm]
    notes:
      - Comes with a powder horn, a ramrod, wadding and a leather pouch of 24 shot.

  # It has no class, which keeps it out of the chapter's copies of QSR-24 and QSR-25.
  - name: Four-Handed Sword
    sv: +7
    damage: 2d20+10
    hands: 4
    value: 60+d100sp
    traits: [muscle-powered, melee-only]
    text: >-
      An oversized sword for mutants with [[multi-arm]]. The book gives it under that mutation and
      not in its weapon tables, so it has no listed rate, weight or strength needed.
