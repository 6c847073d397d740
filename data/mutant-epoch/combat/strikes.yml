table:
  - name: Strike Potential
    source: QSR-28
    aliases: ["Strike Potential, Critical Strikes and Fumbles"]
    roll: d100
    columns: [Strike, Result]
    rows:
      01: [Hit, "**Critical strike.** {critical-strike-results}"]
      02-05: [Hit, "Always a hit, whatever the DV."]
      06-95: [Depends, "A hit on the number needed or less, and otherwise a miss."]
      96-99: [Miss, "Always a miss, whatever the SV."]
      00: [Miss, "**Fumble.** {fumble-results}"]

  - name: Critical Strike Results
    source: QSR-29
    text: The target may also be [[~stunned]].
    roll: d10
    columns: [Damage, Rounds stunned]
    rows:
      1,2: [Double, "-"]
      3,4: [Maximum plus a roll, "-"]
      5,6: [Maximum, 1]
      7: [Maximum, "{d4}"]
      8: [Maximum, "{d6}"]
      9: [Twice the maximum, "-"]
      10: [Twice the maximum, "{2d10}"]

  - name: Fumble Results
    source: QSR-30
    text: |
      These conditions give the penalties, and how many rounds they last.

      ![[every condition where known(rounds)]]
    roll: d10
    rows:
      1,2: "[[off-balance]]. Bad footing spoils all your attacks."
      3,4: "[[condition/delay]]. You slip, swing wide or jam your weapon, and cannot strike."
      5-6: "[[long-delay]]. You slip, swing wide or jam your weapon, and are slow to strike again."
      7,8: >-
        **Mishap!** Roll the attack again, against a random friend or bystander in range. If there
        is none, roll it against yourself.
      9: "[[exposed]]! You drop your guard or leave cover, and are easier to hit."
      10: "**Disaster!** {fumble-results(roll = 7)} {fumble-results(roll = 9)}"
    errata:
      - printed: 3,4 and 4-6
        used: 3,4 and 5-6
        why: A roll of 4 had two results.
        odds: true

  - name: Strike Value Modifiers
    source: QSR-31
    lookup: Situation
    columns: [Modifier]
    rows:
      == Melee, at 3m or less ==:
      Striking an unsuspecting target from behind: +40
      Striking from behind at a target already in a fight: +30
      Striking an unconscious, sleeping or helpless target: +80
      Striking a blinded target: +40
      Striking a seated target: +15
      Striking a fallen target: +10
      Striking a fleeing target in the back: +20
      Striking a target on a moving mount or machine: -10
      Striking a target defending a wooden wall: -20
      Striking a target defending a stone or metal wall: -25
      Striking in a fighting withdrawal: -10 (you back away at half speed, and foes gain +10 SV)
      Striking with the off hand: -20
      Striking with a two-handed weapon in one hand: -10 (no penalty with STR 50 or more)
      == Missiles ==:
      Shooting an unsuspecting target from behind: +40
      Shooting a target that is unaware of you: +30
      Shooting into a stone or metal arrow slit: -40
      Shooting into a wooden arrow slit: -30
      Shooting a target behind a wooden wall, palisade or wagon: -20
      Shooting a target behind a stone or metal wall or a vehicle: -25
      Shooting a target covered by plants: -10
      Shooting a target that fires from a foxhole, trench or rubble: -20
      Shooting a prone target: -15
      Shooting a target that leans round a corner to fire: -15
      Shooting a target running straight toward or away from you: 0
      Shooting a target dodging toward or away from you at half speed: -20
      Shooting a target zigzagging or tumbling at quarter speed: -40
      Shooting an unconscious, sleeping or helpless target: +60
      Shooting a blinded target: +40
      Shooting a seated target: +15
      Shooting while walking: -10
      Shooting from a moving mount or ground machine: -10
      Shooting while running or dodging: -15
      Shooting with the off hand: -20
      Shooting a two-handed weapon with one hand: -10 (no penalty with STR 50 or more)
      Shooting from a steady machine such as a hover car or stabilized helicopter: 0
    notes:
      - A helpless target is one that is tied down or otherwise cannot move.
    errata:
      - printed: -10, -20 and -25, apart from their melee rows
        used: Moving mount -10, wooden wall -20, stone or metal wall -25
        why: The values are out of place in the text. The walls match those for missiles.
      - printed: -15, -20, -10, -10 and normal, apart from the last five missile rows
        used: Moving mount -10, running -15, off hand -20, one hand -10, steady machine 0
        why: >-
          The values are out of order in the text. The off hand is -20 everywhere else. Those for a
          moving mount and for running are inferred.
      - printed: STR 50 avoids the -10 here; under QSR-24 and QSR-25 it is needed to try at all, at -10
        used: STR 50 or more avoids the penalty
        why: The book has two rules for a two-handed weapon in one hand. This table governs.
