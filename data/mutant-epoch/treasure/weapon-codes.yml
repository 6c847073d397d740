table:
  - name: Weapon Codes
    aliases: [Weapon Code Classification]
    lookup: Code
    columns: [Classification, Examples, Weapons]
    rows:
      WC-P: [Primitive, "Flint axe, club, javelin", "{WC-P}"]
      WC-SS: [Standard Street, "Axe, bottle, chain, club, staff, sword", "{WC-SS}"]
      WC-LA: [Laborer, "Axe, chain, club, pitchfork, shovel", "{WC-LA}"]
      WC-SM: [Standard Military, "Axes, bows, spear, sword", "{WC-SM}"]
      WC-EM: [Elite Military, "Crossbows, poleaxe, rapier", "{WC-EM}"]
      WC-SC: [Standard Concealed, "Dagger, knife, sling", "{WC-SC}"]
      WC-UC: [Unconventional Concealed, "Needles, poisoned dagger", "{WC-UC}"]
      WC-RC: [Relic Concealed, "Auto pistol, dart pistol, submachine gun", "{WC-RC}"]
      WC-R: [Relic, "Assault rifles, shotguns", "{WC-R}"]

  - name: Primitive Weapons
    source: WC-P
    roll: d10
    plus: plus a [[dagger|dagger]]
    rows:
      1: A [[spear|spear]]
      2: An [[hatchet|axe]]
      3: "[[javelin|Javelins]] ({d4})"
      4: A [[bow|bow]] and a [[club|club]]
      5: A [[sling|sling]] and a [[club|club]]
      6: A [[bow|bow]] and an [[hatchet|axe]]
      7,8: A [[club|club]]
      9,10: A [[spear|spear]] and a [[club|club]]

  # The knife is in rows 1-8 and not in `plus`, so that rows 9 and 10 give only one.
  - name: Standard Street Weapons
    source: WC-SS
    roll: d10
    rows:
      1-4: A [[machete|machete]] plus a [[knife|knife]]
      5: A [[hatchet|hatchet]] plus a [[knife|knife]]
      6: A [[club|club]] plus a [[knife|knife]]
      7: A staff plus a [[knife|knife]]
      8: A [[chain|chain]] plus a [[knife|knife]]
      9: "{WC-SS(roll = d8)}, and a [[crossbow|crossbow]]"
      10: "{WC-SS(roll = d8)}, and a [[bow|bow]]"
    notes:
      - The quick start rules give no statistics for a staff.

  - name: Laborer Weapons
    source: WC-LA
    roll: d10
    plus: plus a [[knife|knife]]
    rows:
      1: A [[club|club]]
      2: A hammer (d8 damage)
      3: A [[shovel|shovel]] (d10 damage, in two hands)
      4: A [[pitchfork|pitchfork]]
      5: A staff
      6: A [[chain|chain]]
      7: A [[crowbar|crowbar]]
      8: A sickle (d8 damage)
      9: A scythe (2d8 damage)
      10: A [[hatchet|hatchet]]
    notes:
      - The quick start rules give no statistics for a staff.
    errata:
      - printed: "Crowbar: d10 damage, or +2 SV and d10+3 in two hands"
        used: The crowbar's own entry, with d10+1 damage, or d10+4 in two hands
        why: This list and the weapon table disagree, and the weapon table governs.

  - name: Standard Military Weapons
    source: WC-SM
    roll: d10
    plus: plus a [[knife|knife]]
    rows:
      1: A [[machete|machete]]
      2: A [[saber|long sword]]
      3: A [[hatchet|hatchet]]
      4: A [[battle-axe|battle axe]]
      5,6: A [[spear|spear]]
      7: A [[battle-axe|battle axe]]
      8: A [[bow|bow]] and a sword (no shield)
      9: A sword and a [[javelin|javelin]]
      10: A sword and a [[spear|spear]]
    notes:
      - The battle axe is printed at both 4 and 7.
      - Rows 8 to 10 do not say whether the sword is [[~machete|short]] or [[~saber|long]].
    errata:
      - printed: A footnote, "plus knife", set apart from its table
        used: It belongs to this table
        why: The other loose footnote says "no shield", which row 8 would not need to repeat.

  - name: Elite Military Weapons
    source: WC-EM
    roll: d6
    plus: plus a [[dagger|dagger]], and no shield
    rows:
      1: A [[great-sword|great sword]] and a [[bow|bow]]
      2: A [[long-bow|long bow]] and a [[machete|machete]]
      3: A [[crossbow|crossbow]] and a [[saber|saber]]
      4: A [[heavy-crossbow|heavy crossbow]] and a [[machete|machete]]
      5: A [[machete|machete]] and a [[musket|musket]] with {30+3d6} rounds
      6: A [[machete|machete]] and a [[musket-pistol|musket pistol]] with {30+2d6} rounds
    errata:
      - printed: EM
        used: WC-EM
        why: The index of codes calls it WC-EM.
      - printed: A footnote, "plus dagger and no shield", set apart from its table
        used: It belongs to this table
        why: The other loose footnote fits the standard military table.

  - name: Standard Concealed Weapons
    source: WC-SC
    roll: d4
    rows:
      1: A [[knife|knife]]
      2: A [[sling|sling]] and a [[knife|knife]]
      3: A [[dagger|dagger]]
      4: A [[dagger|dagger]] and a [[sling|sling]]

  - name: Unconventional Concealed Weapons
    source: WC-UC
    roll: d8
    plus: plus an ordinary [[knife|knife]]
    rows:
      1: A [[dagger|dagger]] with type A death poison on it
      2: A [[dagger|dagger]] with type B death poison on it
      3: A needle ring with type C sleep poison on it
      4: "[[knife|Knives]] ({d4}) with type A death poison on them"
      5: A folding double crossbow
      6: Type B sleep poison for food and drink
      7,8: A [[musket-pistol|musket pistol]] with {10+2d6} rounds

  - name: Relic Concealed Weapons
    source: WC-RC
    roll: d6
    rows:
      1-3: An [[auto-pistol|auto pistol]] with {3d6} pistol rounds
      4: A folding-stock [[pump-shotgun|pump shotgun]] with {2d8} shells
      5: "[[fragmentation-grenade|Fragmentation grenades]] ({d4})"
      6: A [[stun-pistol|stun pistol]] with {2d12} shots left

  - name: Relic Weapons Carried
    source: WC-R
    text: With your own dice, roll d20 until it shows a number that has a row.
    roll: 1d[4,5,6,7,9,10]
    rows:
      4-7: An [[assault-rifle|assault rifle]] with {2d20} rifle rounds
      9: A [[pump-shotgun|pump shotgun]] with {2d6} shells
      10: "[[fragmentation-grenade|Fragmentation grenades]] ({d3})"
    errata:
      - printed: d20, with rows for 4-7, 9 and 10 only
        used: The same rows, and any other face is rolled again
        why: Fourteen of the twenty faces have no result.
        odds: true
