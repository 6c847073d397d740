procedure:
  - name: Group Momentum
    text: Keeps the group's pool, which [[skill-test]] also uses. Set the amount, then bank or spend it.
    inputs:
      banked: {type: number, label: Group Momentum, min: 0, max: 6, keep: true}
      amount: {type: number, default: 1, min: 1}
      action: {type: [Bank, Spend, End of scene or round, Empty the pool], buttons: true}
    steps:
      - most: test-numbers('Most group Momentum')
      - if action = bank:
          - if banked + amount > most:
              - say: "The pool is full, and {banked + amount - most} Momentum is lost."
          - banked: min(most, banked + amount)
      - else if action = spend:
          - if amount > banked:
              - stop: "The pool has too little to spend {amount}."
          - take from banked: amount
      - else if action = empty-the-pool:
          - banked: 0
      - else:
          - banked: max(0, banked - test-numbers('Momentum lost each scene or round'))
    card:
      Momentum: "{banked} of {most}"
      Spend it on: "[[momentum-spends]]"

  - name: Dark Symmetry Pool
    text: >-
      Keeps the game master's points. [[skill-test]] pays for its own dice and Repercussions. For other
      tests, the Repercussion buttons trade a Complication for points, and ignore the amount.
    inputs:
      symmetry: {type: number, label: Dark Symmetry pool, min: 0, keep: true}
      amount: {type: number, default: 1, min: 1}
      action:
        type: [Add, Spend, Player's Repercussion, NPC's Repercussion, Empty the pool]
        buttons: true
    steps:
      - trade: test-numbers('Dark Symmetry points for a Repercussion')
      - if action = add:
          - add to symmetry: amount
      - else if action = spend:
          - if amount > symmetry:
              - stop: "The pool has too little to spend {amount}."
          - take from symmetry: amount
      - else if action = players-repercussion:
          - add to symmetry: trade
      - else if action = npcs-repercussion:
          - if trade > symmetry:
              - stop: The pool has too little, so the NPC suffers the Complication.
          - take from symmetry: trade
      - else:
          - symmetry: 0
    card:
      Dark Symmetry points: "{symmetry}"
      Rules: "[[page/tests#Repercussions|Repercussions]], [[page/improving-the-odds]]"
