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

  - name: Play the Journey
    text: >-
      Plays a whole game. Tap **Travel on** for an encounter, play it out, and tap how it ended. Keep the
      two numbers up to date as figures die, leave or join.
    inputs:
      survivors: {type: number, label: Starting members left, default: 4, min: 0, max: 4, keep: true}
      newcomers: {type: number, label: Newcomers in the party, min: 0, keep: true}
      victories: {type: list, label: Won, keep: true}
      escapes: {type: list, label: Fled from, keep: true}
      rests: {type: list, label: Rested after encounter, keep: true}
      facing: {type: list, label: Facing, keep: true}
      set-up: {type: list, label: The fight, keep: true}
      ending: {type: list, label: Ending, keep: true}
      action: {type: [Travel on, Won, Fled, Rest, Wiped out, New journey], buttons: true}
    steps:
      - if action = new-journey:
          - survivors: the-crossing.party
          - newcomers: 0
          - victories: []
          - escapes: []
          - rests: []
          - facing: []
          - ending: []
      - last: the-crossing.encounters
      - rest-stops: "[the-crossing.first-rest, the-crossing.second-rest]"
      - met: count(victories) + count(escapes)

      # How the encounter in hand ended.
      - here: item(facing, 1)
      - if not known(ending) and met < last:
          - if action = wiped-out or survivors + newcomers = 0:
              - add to ending: {text: Your whole party has fallen.}
              - facing: []
          - else if not known(here):
              - if action among [won, fled]:
                  - say: No encounter is under way.
          - else if action = fled and not here.fight:
              - say: There is nothing to flee from. This encounter always counts as won.
          - else if action = fled:
              - say: "You flee from the {here}."
              - add to escapes: here
              - add to met: 1
              - facing: []
              - if met = last:
                  - add to ending: {text: You fled from the last encounter.}
          - else if action = won or not here.fight:
              - add to victories: here
              - add to met: 1
              - facing: []
              - if here = monsters:
                  - food: monster-food(times = sum(set-up.enemies))
                  - reward: {text: "Food points, one roll for each monster that you defeated: {food}"}
              - else if here.fight:
                  - reward: here.reward
              - if here.fight:
                  - say: "You beat the {here}. For each of your fallen you may roll: {survival-table}."
          - else:
              - say: Finish this fight first.
      - under-way: not known(ending) and met < last
      - free: under-way and not known(facing)

      # A rest.
      - may-rest: free and met among rest-stops and not (met among rests)
      - if action = rest and may-rest:
          - add to rests: met
          - may-rest: no
          - say: >-
              You rest. Feed the party by the Upkeep rules. Quality lost to the [[radioactive-pool]]
              returns.
          - if survivors + newcomers < the-crossing.party:
              - recruit: rest-recruit
              - if recruit != 'Nobody comes':
                  - add to newcomers: 1
      - else if action = rest and free:
          - say: "You may rest once after each of these encounters: {rest-stops}."

      # The next encounter, unless a rest has only just become possible. A won one is rolled again.
      - offers-rest: may-rest and known(here)
      - if action = travel-on and free and not offers-rest:
          - repeat 200 times or until not (rolled among victories):
              - rolled: encounter-table
          - facing: rolled.entries
          - if rolled.fight:
              - set-up: "[set-up-a-fight(encounter = rolled)]"
      - here: item(facing, 1)
      - if not here.fight:
          - set-up: []
          - reward: if known(here) then here.reward else reward

      # The score.
      - points: sum(victory-points(beaten.class).points for each beaten in victories)
      - if known(ending):
          - say: "**You lose.** {ending}"
          - score: 0
      - else if met = last and survivors + newcomers = 0:
          - say: "**You lose.** Your whole party has fallen."
          - score: 0
      - else if met = last:
          - say: "**You are across the wastes!**"
          - for-survivors: survivors * victory-points('Survivor').points
          - for-haste: (count(rest-stops) - count(rests)) * victory-points('Skipped rest').points
          - score: points + for-survivors + for-haste

      - if known(score):
          - next: {text: Tap **New journey** to play again.}
      - else if here.fight:
          - next:
              text: >-
                Fight, then tap **Won**, **Fled** or **Wiped out**. {met + 1 = last: To flee now is to
                lose.}
      - else if known(here):
          - next: {text: "Play it out and tap **Won**."}
      - else if may-rest:
          - next:
              text: >-
                **Rest**, or **Travel on** for {victory-points('Skipped rest').points} more points.
      - else:
          - next: {text: Tap **Travel on**.}
    card:
      Score: >-
        {known(score): **{score}**} {known(for-haste): ({points} for encounters, {for-survivors} for
        survivors, {for-haste} for skipped rests)}
      Encounter: "{known(here): {met + 1} of {last}, {here} ({here.class})}"
      Fight: "{set-up}"
      Danger: >-
        {known(here.safe-with): None with a {here.safe-with} in the party. Otherwise each figure makes a
        Quality check on {here.check-dice} dice: see {here}.}
      Reward: "{reward}"
      Recruit: "{recruit}"
      Next: "{next}"
      So far:
        Won: "{victories}"
        Fled from: "{escapes}"
        Points: "{under-way: {points}, after {met} of {last} encounters}"
      Rules: "[[page/journey]], [[page/battles]], [[page/scoring]]"
