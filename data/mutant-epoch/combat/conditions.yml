condition:
  - name: Stunned
    changes: +30 DV
    text: >-
      A [[QSR-29|critical strike]] sends the target back d4 meters if there is room. It struggles to
      stay upright, is easier to hit, and cannot use mental mutations. If the stun lasts more than
      10 rounds, it collapses and slowly tries to rise.

  - name: Off Balance
    changes: -20 SV
    rounds: 1
    text: A [[QSR-30|fumble]] spoils all of your attacks.

  - name: Delay
    rounds: 1
    text: After a [[QSR-30|fumble]], you cannot strike. You can still use mental mutations.

  - name: Long Delay
    rounds: 2
    text: As a [[condition/delay]], but for longer.

  - name: Exposed
    changes: +20 DV
    rounds: 1
    text: A [[QSR-30|fumble]] leaves you open to each enemy's next attack.
