# The rows of QSR-18 follow the order of these entries.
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
      - add to features:
          text: "Aura: DV {shown(aura-of-protection.defense)}, for up to {willpower} rounds."

  - name: Ballistic Hide
    defense: -4 (-20 against bullets and blunt blows)
    text: >-
      Thick, leathery skin works like a bulletproof vest. Blunt blows include clubs, fists, kicks,
      stones and falling objects. Falls do half damage. Appearance changes by {-d4}.
    effects:
      - add to dv: ballistic-hide.defense
      - take from appearance: d4
      - add to features: {text: "Hide: DV {shown(ballistic-hide.defense)}. Falls do half damage."}

  - name: Body Disproportion
    aliases: [Massive Upper Body]
    text: |
      The upper body is a mass of muscle, with a heart and lungs of double size.

      - [[trait/strength]] rises by {20+2d20}, and [[trait/endurance]] by {20+2d20}.
      - [[trait/agility]] drops by {d10}, and [[trait/appearance]] by {2d4}.
      - Movement drops by 1m, and weight rises by {20+2d20}kg.
    effects:
      - add to strength: 20 + 2d20
      - add to endurance: 20 + 2d20
      - take from agility: d10
      - take from appearance: 2d4
      - take from movement: 1
      - add to weight: 20 + 2d20

  - name: Body Regeneration
    text: |
      An ordinary human heals about 3 points of endurance or another trait a day. This mutant
      [[page/injury-and-healing|heals]] far faster. Roll once, and add the result to the
      character's own healing rate.

      ![[regeneration-rate]]
    effects:
      - let regeneration: regeneration-rate
      - if regeneration.each = 'day':
          - add to healing: regeneration.extra-points
      - else:
          - add to features:
              text: "Regeneration: heals {regeneration.extra-points} more each {regeneration.each}."

  - name: Crab Pincers
    strike: By size
    damage: By size
    text: |
      The mutant has pincers, which are {80%: bony hooks grown from misshapen hands | just like a
      crab's or scorpion's}. Strength, accuracy and [[weapons-expert]] modify their attacks. A
      mutant with no human arms cannot work triggers, keyboards or complex devices, or dress
      properly.

      ![[pincer-formation]]

      ![[pincer-size]]

      Each pincer changes appearance by {-d4}, or by {-(d4+2)} if the mutant has no human arms.
    effects:
      - let formation: pincer-formation
      - let claw: pincer-size
      - let bony: 80%
      - repeat formation.pincers times:
          - take from appearance: if formation.human-arms > 0 then d4 else d4 + 2
          - add to movement: claw.movement
          - add to weight: claw.weight
      - take from weight: 15 * (2 - formation.human-arms)
      - add to natural-attacks: >-
          natural-attack(with = crab-pincers, strike = claw.strike, damage = shown(claw.damage),
          muscle = yes)
      - add to features:
          text: >-
            Pincers: {formation.pincers} ({claw.size}, {bony: bony hooks | crab-like}). Human arms:
            {formation.human-arms > 0: {formation.human-arms} | none, so no triggers or keyboards}.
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
      - add to natural-attacks: >-
          natural-attack(with = electrical-pulse, strike = electrical-pulse.strike,
          damage = shown(electrical-pulse.damage), trainable = no)
      - add to features: {text: "Pulse: {willpower}m, {electrical-pulse.usage}."}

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
      - add to features:
          text: >-
            Healing touch: {shown(heal-touch-points(willpower).points-healed)}, {heal-touch.usage}.

  - name: Horns
    strike: +3 per horn
    damage: d10 per horn
    text: |
      The mutant has {d4} horns. They make one melee attack, alone or along with other melee
      attacks, and every horn adds to its strike value and damage. Strength, accuracy and
      [[weapons-expert]] apply as usual.

      Each horn takes 2 from appearance and weighs 2kg. Relic helmets and shell class armor do not
      fit unless the horns are cut off for good.
    effects:
      - let horn-count: d4
      - take from appearance: 2 * horn-count
      - add to weight: 2 * horn-count
      - set relic-helmet-fits: no
      - let gore:
          text: >-
            {horn-count = 1: d10 | {horn-count = 2: 2d10 | {horn-count = 3: 3d10 | 4d10}}}
      - add to natural-attacks: >-
          natural-attack(with = horns, strike = horn-count * horns.strike, damage = gore,
          muscle = yes)
      - add to features: {text: "Horns: {horn-count}."}

  - name: Mental Screen
    duration: Variable
    text: |
      The mind is shielded from every kind of mental attack, control and mind reading.

      - If the attack allows a [[page/hazard-checks|hazard check]], the mutant gets three tries.
      - If [[trait/intelligence]] or [[trait/willpower]] defends with no check, it counts triple.
      - Mental attacks do half damage.

      This screen is {1 in 6: advanced | ordinary}. An advanced screen turns a failed mental attack
      back on its sender. Someone whose mental dominion is turned back must pass a type C willpower
      check or lie in a coma for 3d6 days.
    effects:
      - let advanced-screen: 1 in 6
      - add to features: {text: "Mental screen: {advanced-screen: advanced | ordinary}."}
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
      - add to features:
          text: "Mind crush: {mind-crush.damage}, {willpower * 3}m, {mind-crush.usage}."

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
      - if arm-count / 2 > floor(arm-count / 2):
          - let odd-arm: odd-arm-side
      - add to features: {text: "Extra arms: {arm-count} {odd-arm: (odd one: {odd-arm})}."}

  - name: Multi-Head
    text: |
      The mutant has extra heads, each on its own neck and weighing 10kg. They sleep at different
      times, so some keep watch at night. They may also bicker with the main head.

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
      - add to appearance: heads.appearance
      - add to movement: heads.movement
      - add to initiative: heads.initiative
      - add to weight: 10 * heads.heads
      - let head-mutations: []
      - repeat heads.heads times:
          - let head-mutation: extra-head-mutation
          - if not (head-mutation among mutations or head-mutation among head-mutations):
              - apply: head-mutation
          - add to head-mutations: head-mutation.entries
      - add to features:
          text: "Extra heads: {heads.heads} {head-mutations: (with {head-mutations})}."

  - name: Night Vision
    text: >-
      The mutant sees normally by day, and just as well at night. There must be some light, though
      starlight is enough.
    effects:
      - add to features: {text: Sees by starlight as if by day.}

  - name: Poison Bite
    usage: 4 a day
    strike: Normal
    damage: d6 and poison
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
      - add to natural-attacks: >-
          natural-attack(with = poison-bite, damage = shown(poison-bite.damage), muscle = yes)
      - add to features:
          text: >-
            Poison: {venom.poison}, type {venom-strength.hazard-type}
            {venom = 'Sleep': for {shown(venom-strength.sleep-duration)}}, {poison-bite.usage}.
    notes:
      - A creature's poison follows that creature's own description, even if its type is the same.

  - name: Paralysis Tendrils
    range: 3m
    usage: 3 a day per rank
    strike: +10
    damage: d12 stun (2d20 stun to machines)
    text: |
      The mutant's chest sprouts {d6} tendrils, each of which can give a shock that stuns but does
      not kill. The higher damage is for [[cyborg|cyborgs]], androids, robots, computers and powered
      vehicles. Each tendril takes 4 from appearance.

      After an hour, victims and machines alike recover 1 point of endurance a minute. This replaces
      the usual rule for [[page/injury-and-healing|stun damage]].
    effects:
      - let tendrils: d6
      - take from appearance: 4 * tendrils
      - add to natural-attacks: >-
          natural-attack(with = paralysis-tendrils, strike = paralysis-tendrils.strike,
          damage = shown(paralysis-tendrils.damage))
      - add to features: {text: "Tendrils: {tendrils}, {paralysis-tendrils.usage}."}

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
    defense: By shell rating
    damage: 2d6 (punch, kick or head butt)
    text: |
      A hard shell covers the whole body, like that of an upright crab, beetle or armadillo.
      Unarmed blows do 2d6 base damage instead of d6.

      ![[shell-rating]]

      The only relic armors that fit are [[ballistic-vest|ballistic]], [[riot-armor|riot]] and bomb
      squad armor. Combat armor can be altered to fit in d6+1 days.
    effects:
      - let carapace: shell-rating
      - add to dv: carapace.defense
      - add to movement: carapace.movement
      - add to appearance: carapace.appearance
      - add to weight: carapace.weight
      - set punch-damage: {text: 2d6}
      - add to features: {text: "Shell: {carapace.rating}."}

  - name: Spines
    damage: d6 extra when unarmed
    defense: -(20+d10)
    text: |
      Sharp spines {10+d10}cm long cover all but the face and the front of the neck and torso. They
      change defense value by {-(20+d10)} and appearance by {-2d4}.

      With the spines, a punch or kick does 2d6 damage. A beast that swallows the mutant takes 2d6
      damage every round, with no roll to hit. To wear relic armor, the mutant must saw the spines
      off each month.
    effects:
      - let spine-length: 10 + d10
      - take from dv: 20 + d10
      - take from appearance: 2d4
      - add to punch-extras: {text: +d6}
      - set relic-armor-fits: no
      - add to features: {text: "Spines: {spine-length}cm long."}
    errata:
      - printed: DV -20+d10
        used: -(20+d10)
        why: The minus sign covers the whole amount, as it does in the other mutations.

  - name: Stun Ray
    range: Willpower x 2, in meters
    usage: 3 a day per rank
    duration: 1 hour
    strike: +10
    damage: 2d20 stun (double to machines)
    text: |
      A blue beam from the mutant's {17%: eyes | hand} scrambles the target's nerves without killing
      it. Its range goes by current willpower. The damage is doubled against [[cyborg|cyborgs]],
      androids, robots, tanks and other machines.

      The damage lasts about an hour, whether or not it knocks the target out. This replaces the
      usual rule for [[page/injury-and-healing|stun damage]].
    effects:
      - let from-eyes: 17%
      - add to natural-attacks: >-
          natural-attack(with = stun-ray, strike = stun-ray.strike,
          damage = shown(stun-ray.damage), trainable = no)
      - add to features:
          text: "Stun ray: from the {from-eyes: eyes | hand}, {willpower * 2}m, {stun-ray.usage}."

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
            Telekinesis: lifts {shown(lifting.lift)}, or throws {willpower}m at SV 01-{willpower * 2}
            as a {lifting.thrown-as}, {telekinesis.usage}.

table:
  - name: Mutations
    id: starting-mutations
    source: QSR-18
    times: d3+1
    duplicates: next
    text: >-
      A new [[~type/mutant]] rolls here; the printed table uses a d20. For a repeat, take the row
      below. It is a good idea to reroll any mutation that another player character has, until all
      of them have been seen in play.
    rows: every mutation
    notes:
      - The Hub Rules have 91 prime mutations, 44 flaws and many minor mutations.
    errata:
      - printed: A repeat takes the result beneath it
        used: A repeat of the last row takes the first
        why: The last row has nothing beneath it.
        odds: true
