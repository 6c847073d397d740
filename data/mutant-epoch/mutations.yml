# The table at the end numbers these in this order, as QSR-18 does.
mutation:
  - name: Aura of Protection
    range: Self
    usage: 2 a day per rank
    duration: Up to willpower in rounds
    defense: -10, and a 10-point force field
    text: |
      A mental shield that takes two rounds to raise. While raising or holding it, the mutant can
      do nothing but walk. The force field absorbs 10 points of damage a round, not a strike.

      The aura also keeps out mental attacks, dimensional beings, gas, sprayed liquids, dust and
      radiation. More than 10 points of damage in one round breaks the mutant's focus. Raising it
      again takes two more rounds and another use.
    effects:
      - add to features: {text: "Aura: DV {shown(this.defense)}, for up to {willpower} rounds."}

  - name: Ballistic Hide
    changes: -4 DV, -d4 appearance
    defense: -20 instead against bullets and blunt blows
    text: >-
      Thick, leathery skin works like a bulletproof vest. Blunt blows include clubs, fists, kicks,
      stones and falling objects. Falls do half damage.
    effects:
      - add to features: {text: "Hide: DV {shown(this.defense)}. Falls do half damage."}

  - name: Body Disproportion
    aliases: [Massive Upper Body]
    changes: >-
      +20+2d20 strength, +20+2d20 endurance, -d10 agility, -2d4 appearance, -1m movement,
      +20+2d20kg weight
    text: The upper body is a mass of muscle, with a heart and lungs of double size.

  - name: Body Regeneration
    text: |
      An ordinary human heals about 3 points of endurance or another trait a day. This mutant
      [[page/injury-and-healing|heals]] far faster. Roll once, and add the result to the
      character's own healing rate.

      ![[regeneration-rate]]
    effects:
      - let regeneration: regeneration-rate
      - if regeneration.each = day:
          - add to healing: regeneration.extra-points
      - else:
          - add to features:
              text: "Regeneration: heals {regeneration.extra-points} more each {regeneration.each}."

  - name: Crab Pincers
    changes: >-
      -d4 appearance per pincer, -2 appearance per pincer if armless (on top of that),
      -15kg weight per lost arm
    form: "{80%: Bony hooks grown from misshapen hands | Just like a crab's or scorpion's}"
    strike: By size
    damage: By size
    traits: [muscle-powered, trainable]
    text: |
      The mutant has pincers. Strength, accuracy and [[weapons-expert]] modify their attacks. An
      armless mutant, with no human arm left, cannot work triggers, keyboards or complex devices, or
      dress properly.

      ![[pincer-formation]]

      ![[pincer-size]]
    effects:
      - let formation: pincer-formation
      - let claw: pincer-size
      - let look: this.form
      - let pincers: formation.pincers
      - let lost-arms: 2 - formation.human-arms
      - let armless: formation.human-arms = 0
      - add to movement: pincers x claw.movement
      - add to weight: pincers x claw.weight
      - set this.strike: claw.strike
      - set this.damage: shown(claw.damage)
      - add to natural-attacks: this
      - add to features:
          text: >-
            Pincers: {pincers}, {claw.size}. {look}. Human arms: {armless: none, so no triggers or
            keyboards | {formation.human-arms}}.
    errata:
      - printed: Appearance -d4+2
        used: -(d4+2)
        why: The minus sign covers the whole penalty.

  - name: Electrical Pulse
    range: Willpower x rank, in meters
    usage: 3 a day per rank
    strike: +20
    damage: d20 (3d20 to machines)
    text: >-
      The mutant throws lightning from one hand, and must roll to hit. The higher damage is for
      [[cyborg|cyborgs]], robots, electronics and other machines; the lower is for everything else.
      The bolt can also light fires.
    effects:
      - add to natural-attacks: this
      - add to features: {text: "Pulse: {willpower}m, {this.usage}."}

  - name: Heal Touch
    usage: 2 a day per rank
    text: |
      The mutant's mind instantly heals the mutant or another living being. Roll the dice below for
      each of the patient's damaged [[page/traits|traits]], not just endurance.

      ![[heal-touch-points]]

      It restores trait points lost to radiation, but does not remove built-up exposure, or other
      sicknesses and penalties. The exception is cancer, known or not: the patient gets a type B
      [[trait/willpower]] [[page/hazard-checks|hazard check]] to be rid of each one, and on a pass
      its harm is undone over 2d6 days.
    effects:
      - add to features: {text: "Healing touch: {shown(heal-touch-points.points-healed)}, {this.usage}."}

  - name: Horns
    changes: -2 appearance per horn, +2kg weight per horn
    number: d4
    strike: By number of horns
    damage: By number of horns
    traits: [muscle-powered, trainable]
    text: |
      The horns make one melee attack, alone or along with other melee attacks. Strength, accuracy
      and [[weapons-expert]] apply as usual.

      ![[horn-attack]]

      Relic helmets and shell class armor do not fit unless the horns are cut off for good.
    effects:
      - let horn-count: this.number
      - set this.strike: horn-attack(horn-count).strike
      - set this.damage: shown(horn-attack(horn-count).damage)
      - add to natural-attacks: this
      - add to ruled-out: every armor where class = 'Relic' and worn = 'Helmet'
      - add to features: {text: "Horns: {horn-count}."}

  - name: Mental Screen
    form: "{1 in 6: Advanced | Ordinary}"
    duration: Variable
    text: |
      The mind is shielded from every kind of mental attack, control and mind reading.

      - If the attack allows a [[page/hazard-checks|hazard check]], the mutant gets three tries.
      - If [[trait/intelligence]] or [[trait/willpower]] defends with no check, it counts triple.
      - Mental attacks do half damage.

      An advanced screen turns a failed mental attack back on its sender. Someone whose mental
      dominion is turned back must pass a type C willpower check or lie in a coma for 3d6 days.
    effects:
      - add to features: {text: "Mental screen: {this.form}."}
    notes:
      - Mental dominion is in the Expansion Rules book, not in the quick start rules.

  - name: Mind Crush
    range: Willpower x 3, in meters
    usage: 3 a day per rank
    damage: d20 endurance and d6 intelligence
    text: |
      A common mental attack. A living target takes the damage unless it passes a type B
      [[trait/intelligence]] [[page/hazard-checks|hazard check]]. Even huge beasts have little
      intelligence, so a few hits can drop one.

      A being whose intelligence falls below zero is unconscious for 10+d100 minutes, and dies
      unless it passes a type B [[trait/willpower]] check. Once it wakes, it regains 1 point of
      intelligence a minute.
    effects:
      - add to features: {text: "Mind crush: {this.damage}, {willpower x 3}m, {this.usage}."}

  - name: Multi-Arm
    text: |
      Extra arms grow from the shoulders. Every arm on the side of the [[QSR-20|dominant hand]] is
      dominant too.

      ![[extra-arms]]

      With an odd number of extra arms, find the side of the odd one.

      ![[odd-arm-side]]

      Such a mutant might use two [[long-bow|long bows]], two [[battle-axe|battle axes]], or an
      [[assault-rifle]] and two shields. The mutation is common enough that oversized weapons are
      sold for it, such as the [[~four-handed-sword|four-handed sword]].
    effects:
      - let arm-count: extra-arms
      - let pairs: floor(arm-count / 2)
      - if arm-count > 2 x pairs:
          - let odd-arm: odd-arm-side
      - add to features: {text: "Extra arms: {arm-count} {odd-arm: (odd one: {odd-arm})}."}

  - name: Multi-Head
    changes: +10kg weight per extra head
    text: |
      The mutant has extra heads, each on its own neck. They sleep at different times, so
      some keep watch at night. They may also bicker with the main head.

      ![[extra-heads]]

      - An extra head runs the body only when the main head is cut off, unconscious or under
        another's control. It cannot take over from a main head that goes insane.
      - Each head has 10% of the character's endurance. One that is killed, by a blast, mental
        attack, called shot or critical hit, withers and falls off after 2d4+1 months.
      - You may give each its own personality, intelligence, willpower, perception and appearance.

      Each head may have a mutation of its own. It can concentrate on using it while the body moves
      and fights.

      ![[extra-head-mutation]]
    effects:
      - let heads: extra-heads
      - let extra-head-count: heads.heads
      - add to appearance: heads.appearance
      - add to movement: heads.movement
      - add to initiative: heads.initiative
      - let head-mutations: (extra-head-mutation for each head in numbers(extra-head-count)).entries
      - apply: distinct(head-mutations) where not (it among mutations)
      - add to features: {text: "Extra heads: {heads.heads} {head-mutations: (with {head-mutations})}."}

  - name: Night Vision
    text: >-
      The mutant sees normally by day, and just as well at night. There must be some light, though
      starlight is enough.
    effects:
      - add to features: {text: Sees by starlight as if by day.}

  - name: Poison Bite
    usage: 4 a day
    strike: +0
    damage: d6 and poison
    traits: [muscle-powered, trainable]
    text: |
      Small hollow fangs inject venom on a successful bite. Strength, accuracy and
      [[weapons-expert]] modify the attack. The mutant is born with one poison and is immune to it.
      The victim resists with an [[trait/endurance]] [[page/hazard-checks|hazard check]].

      ![[poison-bite-type]]

      ![[poison-bite-strength]]

      Nothing wakes a poisoned sleeper early. Attacks on a sleeper are at +80 SV in melee and +60
      with missiles.

      A dose can be milked into a container to coat one blade or up to 4 arrows. The coating lasts a
      day, and each weapon poisons one wound.
    effects:
      - let venom: poison-bite-type
      - let venom-strength: poison-bite-strength
      - add to natural-attacks: this
      - add to features:
          text: >-
            Poison: {venom.poison}, type {venom-strength.hazard-type} {venom = 'Sleep': for
            {shown(venom-strength.sleep-duration)}}, {this.usage}.
    notes:
      - A creature's poison follows that creature's own description, even if its type is the same.

  - name: Paralysis Tendrils
    changes: -4 appearance per tendril
    number: d6
    range: 3m
    usage: 3 a day per rank
    strike: +10
    damage: d12 stun (2d20 stun to machines)
    traits: [trainable, stun-only]
    text: |
      The mutant's chest sprouts tendrils, each of which can give a shock that stuns but does
      not kill. The higher damage is for [[cyborg|cyborgs]], androids, robots, computers and powered
      vehicles.

      After an hour, victims and machines alike recover 1 point of endurance a minute. This replaces
      the usual rule for [[page/injury-and-healing|stun damage]].
    effects:
      - let tendrils: this.number
      - add to natural-attacks: this
      - add to features: {text: "Tendrils: {tendrils}, {this.usage}."}

  - name: Reserve Heart
    text: |
      A second heart lies idle beside the first. It cannot be detected, and the mutant seldom knows
      of it.

      If killed by poison, electricity or a critical hit that pierces the heart, the mutant seems
      dead for 2d20+10 rounds. Then the spare heart starts and restores 2d10 endurance. From there
      the mutant heals normally, main heart included. At full health the spare goes idle, ready for
      the next time.
    effects:
      - add to features: {text: "A spare heart undoes death by poison, shock or a pierced heart."}

  - name: Shell
    damage: 2d6
    defense: By shell rating
    text: |
      A hard shell covers the whole body, like that of an upright crab, beetle or armadillo.
      Its damage is that of a punch, kick or head butt, in place of the usual d6.

      ![[shell-rating]]

      The only relic armors that fit are [[ballistic-vest|ballistic]], [[riot-armor|riot]] and bomb
      squad armor. Combat armor can be altered to fit in d6+1 days.
    effects:
      - let carapace: shell-rating
      - add to dv: carapace.defense
      - add to movement: carapace.movement
      - add to appearance: carapace.appearance
      - add to weight: carapace.weight
      - set punch-damage: shown(this.damage)
      - add to features: {text: "Shell: {carapace.rating}."}

  - name: Spines
    changes: -(20+d10) DV, -2d4 appearance
    form: "{10+d10}cm long"
    damage: +d6
    text: |
      Sharp spines cover all but the face and the front of the neck and torso. Their damage is added
      to a punch or kick. A beast that swallows the mutant takes 2d6 damage every round, with no roll
      to hit. To wear relic armor, the mutant must saw the spines off each month.
    effects:
      - add to punch-extras: shown(this.damage)
      - add to ruled-out: every armor where class = 'Relic' and worn = 'Body'
      - add to features: {text: "Spines: {this.form}."}
    errata:
      - printed: DV -20+d10
        used: -(20+d10)
        why: The minus sign covers the whole amount, as it does in the other mutations.

  - name: Stun Ray
    form: "From the {17%: eyes | hand}"
    range: Willpower x 2, in meters
    usage: 3 a day per rank
    duration: 1 hour
    strike: +10
    damage: 2d20 stun (double to machines)
    traits: [stun-only]
    text: |
      A blue beam from the mutant scrambles the target's nerves without killing it. Its range goes
      by current willpower. The damage is doubled against [[cyborg|cyborgs]], androids, robots,
      tanks and other machines.

      The damage lasts about an hour, whether or not it knocks the target out. This replaces the
      usual rule for [[page/injury-and-healing|stun damage]].
    effects:
      - let origin: this.form
      - add to natural-attacks: this
      - add to features: {text: "Stun ray: {willpower x 2}m, {this.usage}. {origin}."}

  - name: Telekinesis
    range: Willpower in meters
    usage: 4 a day per rank
    duration: Instant, or willpower in rounds
    rate: 1
    strike: Willpower x 2
    damage: By object
    text: |
      The mutant lifts and throws things by thought.

      ![[telekinetic-lift]]

      - **Lifting.** The mutant can hold up an object, a friend or their own body for one round per
        point of willpower, and steer it at the movement rate shown.
      - **Throwing.** One object a round flies at willpower in meters per round, and cannot be
        steered once thrown. Arrows, spears and axes will do. A blunt thing, such as a helmet, pan
        or log, counts as a rock.
    effects:
      - let lifting: telekinetic-lift(willpower)
      - add to features:
          text: >-
            Telekinesis: lifts {shown(lifting.lift)}, or throws {willpower}m at SV 01-{willpower x 2}
            as a {lifting.thrown-as}, {this.usage}.

table:
  - name: Mutations
    id: starting-mutations
    source: QSR-18
    text: >-
      A new [[~type/mutant]] rolls here; the printed table uses a d20. For a repeat, take the row
      below. It is a good idea to reroll any mutation that another player character has, until all
      of them have been seen in play.
    times: d3+1
    duplicates: next
    rows: every mutation
    notes:
      - The Hub Rules have 91 prime mutations, 44 flaws and many minor mutations.
    errata:
      - printed: A repeat takes the result beneath it
        used: A repeat of the last row takes the first
        why: The last row has nothing beneath it.
        odds: true
