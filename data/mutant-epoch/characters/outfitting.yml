table:
  - name: Starting Arms
    source: QSR-22
    text: Roll once, with the outfitting die of the character's [[page/castes|caste]].
    inputs:
      caste: every caste
    roll: caste.outfitting-die
    rows:
      1: "[[crowbar|Pipe club]] and [[rock|rocks]] to throw ({d6})"
      2: "[[dagger]] {3 in 10: and a [[javelin]]}"
      3: "[[machete]] {6 in 10: and a [[sling]]}"
      4: "[[dagger]] and a [[bow]] with {2d6} arrows"
      5: "[[spear]], [[dagger]] {4 in 10: and a [[crossbow]] with {2d4} quarrels}"
      6: "[[machete]], [[dagger]] and a [[bow]] with {3d6} arrows"
      7: "[[saber]], [[dagger]] and a [[crossbow]] with {10+d20} quarrels"
      8: "[[battle-axe]], [[dagger]] {7 in 10: and a [[musket-pistol]] with {2d6} loads}"
      9: "[[saber]], [[dagger]] and a [[musket-pistol]] with {3d6} loads"
      10-12: "[[saber]], [[dagger]] and a relic: {outfitting-relic}"
    notes:
      - A load is the powder and shot to fire once.
    errata:
      - printed: Pipe Club
        used: The crowbar or pipe of QSR-24
        why: That table lists a club and a pipe apart, and no pipe club.

  - name: Random Outfitting Relic
    id: outfitting-relic
    roll: 2d6
    rows:
      2: "[[assault-rifle]] with {3d10} rounds"
      3: "[[auto-pistol]] with {2d6} rounds"
      4: "[[fragmentation-grenade]] and an [[auto-pistol]] loaded with rounds ({d3})"
      5: "Two [[fragmentation-grenade|fragmentation grenades]]"
      6: "[[fragmentation-grenade]]"
      7: "[[auto-pistol]] loaded with rounds ({d6})"
      8: "[[pump-shotgun]] with shells ({d4})"
      9: "[[auto-pistol]] with {3d6} rounds"
      10: "[[pump-shotgun]] with {3d6} shells"
      11: "[[auto-pistol]] with two full 20-round magazines"
      12: "[[assault-rifle]] with two full 30-round magazines, and {outfitting-relic(roll = 2d4)}"

  - name: Starting Armor
    source: QSR-23
    text: Roll once, with the outfitting die of the character's [[page/castes|caste]].
    inputs:
      caste: every caste
    roll: caste.outfitting-die
    rows:
      1: "[[no-armor]]"
      2: "[[furs]]"
      3: "[[leather-jacket]]"
      4: "[[heavy-leather]]"
      5: "[[part-plate]]"
      6: "[[junk-armor]]"
      7: "[[junk-armor]] {6 in 10: and an [[army-helmet]]}"
      8: "[[part-plate]] {6 in 10: and a [[junk-shield]]}"
      9: "[[junk-armor]] {7 in 10: and a [[ballistic-shield]]}"
      10-12: "[[riot-armor]] {7 in 10: and a [[ballistic-shield]]} {6 in 10: and an [[army-helmet]]}"
