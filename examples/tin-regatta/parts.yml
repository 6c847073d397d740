hull:
  - {name: Sardine Tin, plates: 3, speed: 4, spring: 3}
  - {name: Biscuit Box, plates: 5, speed: 2, spring: 4}
  - {name: Coal Scuttle, plates: 7, speed: 1, spring: 5}

gun:
  - {name: Pea Shooter, pool: 3, cost: 0}
  - {name: Cork Cannon, pool: 5, cost: 1}
  - {name: Hatpin Torpedo, pool: 8, cost: 3}

fitting:
  - {name: Thimble Armor, gives: "+2 plates, -1 speed"}
  - {name: Egg-whisk Screw, gives: +2 speed}
  - {name: Monocle Sight, gives: +1 aim}

table:
  - name: Hulls
    rows: every hull
  - name: Guns
    rows: every gun
