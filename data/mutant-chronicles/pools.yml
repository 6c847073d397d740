procedure:
  - name: Settle a Test
    text: >-
      Pays a test into and out of both pools. The tests of this book end with it. Use it by itself
      for a test that you rolled with real dice.
    inputs:
      who: {type: text, default: The test}
      passed: {type: yes/no, label: It succeeded}
      momentum: {type: number, min: 0}
      repercussions: {type: number, min: 0}
      bought-dice: {type: number, label: Dice bought with Dark Symmetry points, min: 0, max: 3}
      npc: {type: yes/no, label: An NPC's test}
      banked: {type: number, label: Group Momentum, min: 0, max: 6, keep: true}
      symmetry: {type: number, label: Dark Symmetry pool, min: 0, keep: true}
    steps:
      - if not npc:
          - add to symmetry: bought-dice
      - if passed and not npc:
          - ask spent:
              label: "Spend how much Momentum? {who} gives {momentum}, and the group has {banked}."
              min: 0
              max: momentum + banked
          - banked: min(banked + momentum - spent, test-numbers('Most group Momentum'))

      - price: test-numbers('Dark Symmetry points for a Repercussion')
      - ask traded:
          label: >-
            {who} has Repercussions: {repercussions}. Trade how many for {price} Dark Symmetry points each?
          min: 0
          max: if npc then min(repercussions, floor(symmetry / price)) else repercussions
      - if npc:
          - take from symmetry: traded x price
      - else:
          - add to symmetry: traded x price
      - complications: repercussions - traded
    card:
      Momentum spent: "{spent}"
      Complications to add: "{complications}"

  - name: Group Momentum
    text: Keeps the group's pool, which the tests also use. Set the amount, then bank or spend it.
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
      Keeps the game master's points. Tests pay for their own dice and Repercussions. For any other
      roll, the Repercussion buttons trade a Complication for points, and ignore the amount.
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
