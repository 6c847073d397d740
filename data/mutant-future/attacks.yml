attack:
  - name: Demonic Possession
    attribute: Willpower
    score: 15
    text: A demon tries to take over a character's mind.

  - name: Pit Trap
    attribute: Dexterity
    score: 10
    damage: 3d6
    text: "An ordinary pit. In shorthand: `DEX10 ATT 3d6`."

  - name: Gas Cloud
    attribute: Constitution
    score: 15
    damage: 5d6
    save-for-half: yes
    text: "In shorthand: `CON15 ATT, 5d6 dmg save for 1/2`."

  - name: Blarg Dive
    attribute: Dexterity
    score: 15
    damage: 6d12+36
    text: A [[blarg-beast]] jumps 50 feet up and drops on its target like an arrow.

table:
  - name: Default Scores
    text: For a creature or obstacle whose attribute you do not know.
    lookup: Challenge
    columns: [Score, Creature]
    rows:
      Easy: [5, Not known for this attribute]
      Moderate: [10, Thought neither good nor bad at it]
      Difficult: [15 (or more), Known for this attribute]

  - name: Attribute Attack Chart
    missing: >-
      The author's blog, adapted from the Willpower Attack Table in the Mutant Future rulebook. Target 10
      takes its place.

procedure:
  - name: Attribute Attack
    aliases: [Target 10 roll]
    text: >-
      Sets one attribute against another by Target 10. A sample attack brings its own score and damage.
      With no score to hand, use [[default-scores]].
    inputs:
      attacker: {type: number, label: Attacker's score, default: 10, min: 0}
      defender: {type: number, label: Defender's score, default: 10, min: 0}
      sample: {type: every attack, label: Or a sample attack, optional: true}
    steps:
      - score: if known(sample) then sample.score else attacker
      - modifier: score - defender
      - target: rule-numbers('Attribute attack target')
      - die: d20
      - hit: die + modifier >= target
      - needed: target - modifier
      - if hit:
          - damage: sample.damage
    success: hit
    card:
      Result: "**{hit: The attack succeeds | The attack fails}**"
      Damage: "{damage} {hit and sample.save-for-half: (save for half)}"
      Roll: "{die}, and it needed {needed} or more"
      Attack: >-
        {known(sample): {sample}, {sample.attribute}} {score} against {defender} ({signed(modifier)})
      Rules: "[[page/attribute-attacks]]"
