encounter:
  - name: Caravan
    source: Special encounter A
    class: Special encounter
    fight: no
    reward: You may swap one member of your party for a new one.
    text: |
      A big caravan crosses your path, bound somewhere else. One of your party may leave with it, for an
      old friend or better pay, and one of its people joins you for the adventure.

      Choose a human, a robot or a mutant, and make the newcomer as usual but roll no equipment. You keep
      the gear of the one who left.

      There is no board to set up. It counts as won, swap or no swap.

  - name: Traveling Merchant
    source: Special encounter B
    class: Special encounter
    fight: no
    reward: "Up to three swaps, and one of these two: {equipment-table} or {equipment-table}"
    text: |
      A trader pulls up in an armored truck.

      - You may trade in up to three guns, armors or grenades. Replace each with a new roll of the same
        sort: {gun-table}, {armor-table} or {grenade-table}.
      - The junk that you have picked up on the way buys one more item. Roll twice for equipment and keep
        the result that you prefer.

      There is no board to set up, and it always counts as won.

  - name: Radioactive Pool
    source: Special challenge A
    class: Special challenge
    fight: no
    safe-with: Mutant
    check-dice: 3
    reward: If a mutant leads you past, you may roll a new mutation for that mutant.
    text: |
      A mutant in your party senses the radiation a long way off and scouts a safe way around. A mutated
      animal or plant cannot do this.

      With no mutant, every figure makes a Quality check on three dice. Count the dice that fail.

      ![[pool-effects]]

      There is no board to set up, and it always counts as won.

  - name: Robotic Facility
    source: Special challenge B
    class: Special challenge
    fight: no
    safe-with: Robot
    check-dice: 3
    reward: "If a robot talks you past, it gains a feature: {robotic-features-table}"
    text: |
      A moving, automatic defense post. A robot in your party links up with it safely. The post takes the
      robot for one of its own drones and fits it with new equipment.

      With no robot, every figure makes a Quality check on three dice. The defenses kill any figure that
      fails on all three.

      There is no board to set up, and it always counts as won.

table:
  - name: Pool Effects
    inputs:
      failed-dice: {type: number, min: 0, max: 3}
      figure: [Human, Robot, Mutated animal or plant]
    lookup: failed-dice
    column-by: figure
    columns: [Human, Robot, Mutated animal or plant]
    rows:
      0-1: [Unharmed, Unharmed, Unharmed]
      2: [Quality is 1 worse until a rest, Unharmed, Unharmed]
      3: [Dies, Destroyed, Quality is 1 worse until a rest]
