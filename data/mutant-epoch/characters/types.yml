type:
  - name: Mutant
    text: |
      A mutant character starts with the mutations that {QSR-18} gives, and has no flaws or minor
      mutations. The Hub Rules add common, flawed and misery mutants, and four degrees of mutant
      character: mild, typical, severe and freakish horror.

      Purists are the deadly enemies of every mutant, so most mutants are slow to trust any
      [[pure-stock-human|pure stock]]. Some are drawn to the Aberration Legion, which teaches that
      mutants should rule.

      Many grow up poor and unschooled, with bad gear, few skills and no family to fall back on.
      They lean on their mutations instead and train them hard. In mixed towns they tend to be the
      servants of rich pure stocks, which drives some to rebel and others to try the ruins.

  - name: Cyborg
    text: |
      A cyborg is a human with machine parts wired into the spine and brain, who controls most of
      them without a thought. Cyborgs roll their traits and heal like any human, and start with
      the implants that {QSR-16} gives.

      - Electromagnetic (EM) weapons damage a cyborg as they do a robot. Poison can still kill one.
      - An implant's weight is added to the character's. It already allows for any limb it replaces.
      - Starting points of [[weapons-expert]] may go to any implant that attacks.
      - Nearly all weapon implants fit on the arm, and can be taken off, swapped and traded. Many
        are salvaged from other cyborgs.
      - Taking out armor, organs or other built-in parts normally kills the host. Only the rarest,
        most advanced facilities can move them safely.

      Most cyborgs come from high-tech societies. Some were rebuilt after terrible wounds by a
      community that could not feed anyone unable to work. Others have fled masters who remade and
      brainwashed them to fight. People call them mecha-sapiens, tools, tech-skins and iron-pigs.

      Most began as [[pure-stock-human|pure stocks]]. Implants work badly with the nerves of
      [[type/mutant|mutants]] and bioreplicas, though a few factions have solved that and field
      mutant cyborgs.

  - name: Pure Stock Human
    aliases: [Pure stock]
    text: |
      Pure stocks are humans with no detectable mutation or other change. Player characters come
      from the ablest of them, and get two benefits.

      - **10 extra trait points**, put on one [[page/traits|trait]] or spread as the player likes
        (or [[free-trait-points|at random]]).
      - The bonus rolls below.

      ![[QSR-5]]

      They lack a [[type/mutant|mutant's]] powers, but also the flaws and the ill treatment, and
      relics are built for their bodies. Many inherit land, money, relics and schooling, and train
      in fighting, technology, medicine or stealth.

      About half are **purists**, who oppose the existence of mutants, openly or in secret, out of
      fear or religion. In mixed towns purists seldom kill mutants in public, but they mock them,
      overcharge them and treat them as inferiors. The other half do not care, or side with the
      mutants. Player characters are usually on that side: they have mutant kin, or know that the
      ancients caused the mutations and that humanity now needs both kinds to survive.

table:
  - name: Character Types
    id: character-type
    source: QSR-1
    text: The game master may let players pick instead.
    roll: d6
    rows:
      1-3: "[[type/mutant]]"
      4: "[[type/cyborg]]"
      5,6: "[[type/pure-stock-human]]"
    notes:
      - >-
        The Hub Rules have eight types. The other five are ghost mutants, clones, trans-humans,
        bioreplicas and bestial humans (33 sorts).

  - name: Pure Stock Starting Bonus
    id: pure-stock-bonus
    source: QSR-5
    text: If the second result repeats the first, the player may keep it or roll it again.
    roll: d100
    times: 2
    columns: [Skill, Trait, Points]
    rows:
      01-05: ["[[skill/brawling]]", "-", 1]
      06-10: ["[[skill/stealth]]", "-", 1]
      11-15: ["[[skill/weapons-expert]]", "-", 1]
      16-20: ["[[skill/dodge]]", "-", 1]
      21-37: ["-", "{every trait}", 1]
      38-44: ["-", "[[trait/endurance]]", "{2d6}"]
      45-51: ["-", "[[trait/strength]]", "{2d6}"]
      52-58: ["-", "[[trait/agility]]", "{2d6}"]
      59-65: ["-", "[[trait/accuracy]]", "{2d6}"]
      66-74: ["-", "[[trait/intelligence]]", "{3d6}"]
      75-83: ["-", "[[trait/willpower]]", "{2d6}"]
      84-90: ["-", "[[trait/appearance]]", "{3d6}"]
      91-97: [Martial Arts (Hub Rules), "-", 1]
      98,99: ["-", "{every trait}", 2]
      00: ["-", "{every trait}", "{d6}"]
    notes:
      - The points are added to the skill or trait.
      - The quick start rules do not describe Martial Arts. It is in the Hub Rules.
    errata:
      - printed: Skills with no number of points
        used: 1 point
        why: The skill tables start at 1 point, and a repeated skill adds a point.

  - name: Free Trait Points
    text: >-
      A [[~pure-stock-human]] puts 10 points wherever the player likes. For a player who would
      rather not choose, each roll here places one point.
    times: 10
    rows: every trait

  - name: Literacy
    inputs:
      type: {type: every type, label: Character type}
    lookup: type
    rows:
      Mutant: "{1 in 6: Can read and do math | Cannot read or do math}"
      Cyborg: "{3 in 6: Can read and do math | Cannot read or do math}"
      Pure Stock Human: Can read, write and do simple math
