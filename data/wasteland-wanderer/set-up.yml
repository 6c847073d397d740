procedure:
  - name: Set Up a Fight
    text: Rolls the enemy, figure by figure, and the board.
    inputs:
      encounter: every encounter where fight = yes
    steps:
      - enemies: enemy-numbers(encounter)
      - shared-ability: encounter.group-ability

      - led: known(encounter.leader.role)
      - if led:
          - chief: encounter.leader
          - leader-ability: chief.ability
          - leader-gear: chief.gear
      - figures: enemy-figure for each place in numbers(enemies - led)

      - pieces: terrain-pieces
      - places: terrain-places(times = pieces)
      - edge: entry-edge
      - if encounter.deployment = line:
          - side: line-side
    card:
      Enemy: "{enemies} {encounter} {led: (counting the {chief.role})}"
      Scores: >-
        {known(encounter.quality): Q{encounter.quality}+, C{encounter.combat} | See the MDRG rulebook}
      Ability of all: "{shared-ability}"
      One of them: >-
        {led: {chief.role}, Q{chief.quality}+, C{chief.combat}. {leader-ability}. {known(leader-gear):
        Gear: {leader-gear}.}}
      Figures:
        for each figure in figures where known(figure.gear): >-
          {figure.place}) {known(figure.ability): {figure.ability}.} Gear: {figure.gear}.
      Tactics: "{encounter.tactics}"
      Terrain: "{places}"
      You enter at: "{edge}"
      They start: >-
        At the opposite edge, {known(side): in a [[page/battles#Line|line]]. {side}. | as a
        [[page/battles#Pack|pack]].}

  - name: Enemy Figure
    text: The ability and gear of one enemy. [[set-up-a-fight]] rolls this for each figure.
    inputs:
      encounter: every encounter where fight = yes
      place: {type: number, label: Number in its group, min: 1}
    steps:
      - ability: encounter.ability
      - gear: encounter.gear
    card:
      Enemy: "{encounter}"
      Ability: "{ability}"
      Gear: "{gear}"
