procedure:
  - name: Opposed Test
    text: >-
      Rolls both sides of a contest, and pays into and out of both pools. Success means that side A
      wins. For an unskilled side, set the Repercussion number and the difficulty by [[training]].
    inputs:
      a-tn: {type: number, label: "A: TN", default: 9, min: 1}
      a-focus: {type: number, label: "A: Focus", min: 0}
      a-difficulty: {type: number, label: "A: difficulty", default: 1, min: 1}
      a-npc: {type: yes/no, label: "A: an NPC"}
      a-bought: {type: number, label: "A: dice bought with Dark Symmetry points", min: 0, max: 3}
      a-extra: {type: number, label: "A: other extra dice", min: 0, rare: true}
      a-points: {type: number, label: "A: Chronicle points", min: 0, rare: true}
      a-range: {type: number, label: "A: Repercussion from", default: 20, min: 2, max: 20, rare: true}
      b-tn: {type: number, label: "B: TN", default: 9, min: 1}
      b-focus: {type: number, label: "B: Focus", min: 0}
      b-difficulty: {type: number, label: "B: difficulty", default: 1, min: 1}
      b-npc: {type: yes/no, label: "B: an NPC", default: yes}
      b-bought: {type: number, label: "B: dice bought with Dark Symmetry points", min: 0, max: 3}
      b-extra: {type: number, label: "B: other extra dice", min: 0, rare: true}
      b-points: {type: number, label: "B: Chronicle points", min: 0, rare: true}
      b-range: {type: number, label: "B: Repercussion from", default: 20, min: 2, max: 20, rare: true}
      banked: {type: number, label: Group Momentum, min: 0, max: 6, keep: true}
      symmetry: {type: number, label: Dark Symmetry pool, min: 0, keep: true}
    steps:
      - pool: test-numbers('Dice in a test')
      - a-dice: faces((pool + a-bought + a-extra)d20)
      - repeat a-points times:
          - add to a-dice: test-numbers('Face of a Chronicle point die')
      - b-dice: faces((pool + b-bought + b-extra)d20)
      - repeat b-points times:
          - add to b-dice: test-numbers('Face of a Chronicle point die')

      - a-margin: count(a-dice <= a-tn) + count(a-dice <= a-focus) - a-difficulty
      - b-margin: count(b-dice <= b-tn) + count(b-dice <= b-focus) - b-difficulty
      - a-wins: a-margin >= 0 and a-margin > b-margin
      - b-wins: b-margin >= 0 and b-margin > a-margin

      - a-repercussions: count(a-dice >= a-range)
      - b-repercussions: count(b-dice >= b-range)
      - if a-wins or b-wins:
          - say: "**Side {a-wins: A | B} wins.**"
      - else if a-margin < 0:
          - say: "**Both fail.**"
      - else:
          - say: "**A tie.** In combat, go on next round. Otherwise test again."
      - a-paid: >-
          settle-a-test(who = 'Side A', passed = a-wins, momentum = a-margin,
          repercussions = a-repercussions, bought-dice = a-bought, npc = a-npc)
      - b-paid: >-
          settle-a-test(who = 'Side B', passed = b-wins, momentum = b-margin,
          repercussions = b-repercussions, bought-dice = b-bought, npc = b-npc)
    success: a-wins
    card:
      Side A: "{a-margin >= 0: Success, {a-margin} Momentum | Failure}"
      A's dice: "{a-dice} against TN {a-tn}"
      A's Repercussions: >-
        {a-repercussions > 0: {a-repercussions}. Complications to add: {a-paid.complications}.}
      Side B: "{b-margin >= 0: Success, {b-margin} Momentum | Failure}"
      B's dice: "{b-dice} against TN {b-tn}"
      B's Repercussions: >-
        {b-repercussions > 0: {b-repercussions}. Complications to add: {b-paid.complications}.}
      Rules: "[[page/tests#Opposed tests|Opposed tests]]"
    errata:
      - printed: The greatest Momentum wins, with no word on a bare success against a failure
        used: The side that succeeds wins
        why: Neither has Momentum, but only one has done the task.
      - printed: Nothing on what becomes of each side's Momentum
        used: The winner spends or banks all of it, and the other side has none
        why: Momentum improves a task that is done, and only the winner achieves the goal.
