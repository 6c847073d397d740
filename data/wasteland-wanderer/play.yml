procedure:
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
      action: {type: [Travel on, Won, Fled, Wiped out, New journey], buttons: true}
    steps:
      - if action = new-journey:
          - survivors: the-crossing.party
          - newcomers: 0
          - victories, escapes, rests, facing, set-up, ending: []
      - last: the-crossing.encounters
      - rest-stops: [the-crossing.first-rest, the-crossing.second-rest]
      - met: count(victories) + count(escapes)
      - if not known(ending) and (survivors + newcomers = 0 or (action = wiped-out and met < last)):
          - add to ending: {text: Your whole party has fallen.}
          - facing, set-up: []

      # A rest, if one is due, and the next encounter. One that was won is rolled again.
      - if action = travel-on and met < last and not known(ending) and not known(facing):
          - if met among rest-stops and not (met among rests):
              - ask resting:
                  type: yes/no
                  label: Rest first? Going straight on scores {victory-points('Skipped rest').points} points.
          - if resting:
              - add to rests: met
              - say: >-
                  You rest. Feed the party by the Upkeep rules. Quality lost to the [[radioactive-pool]]
                  returns.
              - if survivors + newcomers < the-crossing.party:
                  - recruit: rest-recruit
                  - say: "{recruit.result}."
                  - add to newcomers: recruit.newcomers
          - repeat until not (rolled among victories):
              - rolled: encounter-table
          - facing: rolled.entries
          - if rolled.fight:
              - set-up: [set-up-a-fight(encounter = rolled)]
              - say: "You meet the {rolled}: {sum(set-up.enemies)} of them."
              - ask stand:
                  type: [Fight, Flee]
                  label: "Fight or flee? {met + 1 = last: To flee now is to lose.}"

      # How the encounter in hand ends.
      - here: first(facing)
      - if here.fight and (action = fled or stand = flee):
          - say: You flee from the {here}.
          - add to escapes: here
          - facing, set-up: []
          - if met + 1 = last:
              - add to ending: {text: You fled from the last encounter.}
      - else if known(here) and action = fled:
          - say: There is nothing to flee from. This encounter always counts as won.
      - else if known(here) and action = won:
          - if here.fight:
              - say: "You beat the {here}. For each of your fallen you may roll: {survival-table}."
              - reward: here.reward
          - if here = monsters:
              - reward:
                  text: "Food points, one roll for each monster: {monster-food(times = sum(set-up.enemies))}"
          - add to victories: here
          - facing, set-up: []
      - else if known(here) and not here.fight:
          - reward: here.reward
      - here: first(facing)
      - met: count(victories) + count(escapes)

      # The score, or what to do next.
      - points: sum(victory-points(beaten.class).points for each beaten in victories)
      - if known(ending):
          - say: "**You lose.** {ending}"
          - score: 0
      - else if met = last:
          - say: "**You are across the wastes!**"
          - for-survivors: survivors x victory-points('Survivor').points
          - for-haste: (count(rest-stops) - count(rests)) x victory-points('Skipped rest').points
          - score: points + for-survivors + for-haste
      - if known(score):
          - next: {text: Tap **New journey** to play again.}
      - else if here.fight:
          - next: {text: "Fight, then tap **Won**, **Fled** or **Wiped out**."}
      - else if known(here):
          - next: {text: Play it out and tap **Won**.}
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
      Next: "{next}"
      So far:
        Won: "{victories}"
        Fled from: "{escapes}"
        Points: "{not known(score): {points}, after {met} of {last} encounters}"
      Rules: "[[page/journey]], [[page/battles]], [[page/scoring]]"
