procedure:
  - name: Skill Test
    text: >-
      Rolls a test, and pays into and out of both pools. With Expertise 0 the test is
      unskilled, and the skill says whether it is an advanced one.
    inputs:
      attribute: {type: number, default: 8, min: 1}
      expertise: {type: number, default: 1, min: 0}
      focus: {type: number, min: 0}
      difficulty: rows of difficulty-ratings
      skill: {type: every skill, optional: true}
      bought-dice: {type: number, label: Dice bought with Dark Symmetry points, min: 0, max: 3}
      chronicle-points: {type: number, label: Chronicle points spent, min: 0, rare: true}
      ally-dice: {type: number, label: Dice from allies' Momentum, min: 0, rare: true}
      dread: {type: number, label: Dread widens the Repercussion range by, min: 0, max: 17, rare: true}
      npc: {type: yes/no, label: An NPC's test, rare: true}
      banked: {type: number, label: Group Momentum, min: 0, max: 6, keep: true}
      symmetry: {type: number, label: Dark Symmetry pool, min: 0, keep: true}
    steps:
      - if expertise > 0:
          - trained: training('Trained')
      - else if skill.advanced:
          - trained: training('Unskilled in an advanced skill')
      - else:
          - trained: training('Unskilled')
      - tn: attribute + expertise
      - needed: difficulty-ratings(difficulty).successes + trained.extra-difficulty

      - pool: test-numbers('Dice in a test') + bought-dice + ally-dice
      - dice: faces((pool)d20)
      - repeat chronicle-points times:
          - add to dice: test-numbers('Face of a Chronicle point die')
      - successes: count(dice <= tn) + count(dice <= focus)
      - passed: successes >= needed

      - momentum: max(0, successes - needed)
      - repercussions: count(dice >= trained.repercussion-from - dread)
      - say: "**{passed: Success | Failure}**. Successes: {successes} of {needed} needed."
      - paid: settle-a-test
    success: passed
    card:
      Momentum: "{passed: {momentum}}"
      Spent: "{paid.spent > 0: {paid.spent}, on [[momentum-spends]]}"
      Repercussions: "{repercussions > 0: {repercussions}. Complications to add: {paid.complications}.}"
      Dice: "{dice} against TN {tn}, Focus {focus}"
      Skill: "{skill} {expertise = 0: (unskilled)}"
      Rules: "[[page/tests]], [[page/momentum]]"

  - name: Assistant's Die
    id: assist
    text: >-
      Roll once for each assistant, with that character's own scores. The result stands apart from the
      leader's test, because the text ends before it says how the two combine. So it gives no
      Momentum, but its Repercussion can be traded like any other.
    inputs:
      attribute: {type: number, default: 8, min: 1}
      expertise: {type: number, default: 1, min: 0}
      focus: {type: number, min: 0}
      repercussion-from: {type: number, default: 20, min: 2, max: 20, rare: true}
      npc: {type: yes/no, label: An NPC's die, rare: true}
      symmetry: {type: number, label: Dark Symmetry pool, min: 0, keep: true}
    steps:
      - tn: attribute + expertise
      - pool: test-numbers('Dice for each assistant')
      - dice: faces((pool)d20)
      - successes: count(dice <= tn) + count(dice <= focus)
      - scored: successes > 0
      - repercussions: count(dice >= repercussion-from)
      - paid: settle-a-test
    success: scored
    card:
      Assistant's successes: "{successes}"
      Repercussions: "{repercussions > 0: {repercussions}. Complications to add: {paid.complications}.}"
      Die: "{dice} against TN {tn}, Focus {focus}"
      Rules: "[[page/improving-the-odds#Teamwork|Teamwork]]"
