encounter:
  - name: Scavengers
    source: Easy encounter A
    class: Easy encounter
    fight: yes
    number: "{enemy-numbers(encounter = scavengers)}"
    quality: 4
    combat: 2
    gear: "{scavenger-gear}"
    deployment: Line
    tactics: >-
      They gang up on the figures with the lowest Combat. Those with ranged weapons fire as they close
      in, even at 3x range, then try to hold their best range.
    reward: "One find: {equipment-table}"
    text: |
      Thieves who lie in wait for travelers and their gear. Set them up in a
      [[page/battles#Line|line]].

      ![[scavenger-gear]]

  - name: Beasts
    source: Easy encounter B
    class: Easy encounter
    fight: yes
    number: "{enemy-numbers(encounter = beasts)}"
    quality: 4
    combat: 2
    group-ability: "{beast-ability}"
    deployment: Pack
    tactics: They charge the nearest figures, with no more than two on one target.
    reward: You may take 1 food point for each beast killed.
    text: |
      Wolves, giant rats, slimes or any other wildlife that you like. Set them up as a
      [[page/battles#Pack|pack]].

      ![[beast-ability]]

  - name: Raiders
    source: Medium encounter A
    class: Medium encounter
    fight: yes
    number: "{enemy-numbers(encounter = raiders)}"
    quality: 4
    combat: 2
    gear: "{raider-gear}"
    leader:
      role: Leader
      quality: 3
      combat: 3
      ability: Hand to Hand Specialist
      gear: "{gun-table}"
    deployment: Line
    tactics: >-
      They gang up on the figures with the lowest Combat. Those with ranged weapons fire as they close
      in, even at 3x range, then try to hold their best range.
    reward: Take one of their weapons.
    text: |
      Outlaws who attack everyone they meet. Set them up in a [[page/battles#Line|line]]. The Leader
      counts toward their number and has a gun; only the others roll for gear.

      ![[raider-gear]]

  - name: Wretched
    source: Medium encounter B
    class: Medium encounter
    fight: yes
    number: "{enemy-numbers(encounter = wretched)}"
    deployment: Pack
    tactics: They charge the nearest figures, with no more than two on one target.
    reward: Nothing.
    text: |
      A mob from the ruins. Set them up as a [[page/battles#Pack|pack]].

      The scenario gives no Q or C for the Wretched. Look for them in the MDRG rulebook, which is not
      here.

  - name: Mutants
    source: Medium encounter C
    class: Medium encounter
    fight: yes
    number: "{enemy-numbers(encounter = mutants)}"
    quality: 4
    combat: 3
    ability: "{physical-mutation-table}"
    gear: "{mutant-gear}"
    leader:
      role: Psyker
      quality: 4
      combat: 3
      ability: "{mental-mutation-table} (reroll until the power is a useful one)"
      gear: "{mutant-gear}"
    deployment: Line
    tactics: They have no plan, and spread themselves evenly over your figures.
    reward: Take one of their weapons.
    text: |
      Mutants, mutated animals and mutated plants, all with the same Q and C whatever they look like.
      Set them up in a [[page/battles#Line|line]]. One is a psyker, with a mental power in place of the
      physical mutation. All of them roll for gear.

      ![[mutant-gear]]

  - name: Military
    source: Hard encounter A
    class: Hard encounter
    fight: yes
    number: "{enemy-numbers(encounter = military)}"
    quality: 3
    combat: 2
    ability: "{soldier-skill}"
    gear: "{gun-table}. Extra: {soldier-extra-gear}"
    deployment: Line
    tactics: They keep to cover, shoot when they can, and try to get around your flank.
    reward: From the fallen, take one weapon, and also one armor or one grenade.
    text: |
      A militia, or what is left of an army. All are human, tough, and wary of strangers. Set them up in
      a [[page/battles#Line|line]].

      ![[soldier-skill]]

      ![[soldier-extra-gear]]

  - name: Monsters
    source: Hard encounter B
    class: Hard encounter
    fight: yes
    number: "{enemy-numbers(encounter = monsters)}"
    quality: 4
    combat: 4
    group-ability: Heavy Armor
    leader:
      role: Pack leader
      quality: 4
      combat: 4
      ability: Savage
    deployment: Pack
    tactics: They charge the nearest figures, with no more than two on one target.
    reward: "Food points, rolled for each monster defeated: {monster-food}"
    text: |
      New kinds of predator. Set them up as a [[page/battles#Pack|pack]]. The pack leader has Heavy Armor
      like the rest.

      ![[monster-food]]

table:
  - name: Enemy Numbers
    text: How many figures you face, counting any leader.
    inputs:
      encounter: every encounter where fight = yes
    roll: d6
    column-by: encounter
    columns: [Scavengers, Beasts, Raiders, Wretched, Mutants, Military, Monsters]
    rows:
      1: [2, 2, 2, 4, 3, 3, 2]
      2: [2, 2, 3, 4, 3, 4, 2]
      3: [2, 3, 3, 5, 3, 4, 3]
      4: [3, 3, 4, 5, 4, 4, 3]
      5: [3, 4, 4, 6, 4, 5, 4]
      6: [4, 5, 5, 6, 5, 5, 5]

  - name: Scavenger Gear
    text: Roll for each scavenger.
    roll: d6
    rows:
      1-3: Nothing
      4-5: Vicious club (+1 in melee)
      6: "{gun-table}"

  - name: Beast Ability
    text: One roll covers all the beasts.
    roll: d6
    rows:
      1-2: Poison
      3-4: Tailslap
      5-6: None

  - name: Raider Gear
    text: Roll for each raider but the Leader.
    roll: d6
    rows:
      1: Nothing
      2-3: Vicious club (+1 in melee)
      4-6: "{gun-table}"

  - name: Mutant Gear
    text: Roll for each mutant.
    roll: d6
    rows:
      1-2: Nothing
      3-4: Vicious club (+1 in melee)
      5-6: "{gun-table}"

  - name: Soldier Skill
    text: Roll for each soldier.
    roll: d6
    rows:
      1-3: Sharpshooter
      4-6: Free Disengage

  - name: Soldier Extra Gear
    text: Roll for each soldier. This comes on top of the gun.
    roll: d6
    rows:
      1-2: "{armor-table}"
      3: "One grenade from the {grenade-table}"
      4-6: Nothing

  - name: Monster Food
    text: The food points from one defeated monster.
    roll: d6
    rows:
      1-3: 1
      4-6: 0
