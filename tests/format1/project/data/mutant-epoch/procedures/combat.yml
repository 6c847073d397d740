procedure:
  - name: Attack
    text: >-
      One attack from a stat block, with a weapon, or both. With no weapon, it is the first attack
      that the stat block lists, or else a punch. With no attacker, it is an ordinary human's.
    inputs:
      attacker: {type: every creature or human or person, optional: true}
      weapon: {type: every weapon, optional: true}
      strike-value: {type: number, label: Other base SV, optional: true}
      target: {type: saved character, optional: true}
      defense-value: &defense {type: number, label: Or the target's DV}
      situation: &situation
        optional: true
        type:
          - Striking an unsuspecting target from behind
          - Striking from behind at a target already in a fight
          - "Striking an unconscious, sleeping or helpless target"
          - Striking a blinded target
          - Striking a seated target
          - Striking a fallen target
          - Striking a fleeing target in the back
          - Striking a target on a moving mount or machine
          - Striking a target defending a wooden wall
          - Striking a target defending a stone or metal wall
          - Striking in a fighting withdrawal
          - Striking with the off hand
          - Striking with a two-handed weapon in one hand
          - Shooting an unsuspecting target from behind
          - Shooting a target that is unaware of you
          - Shooting into a stone or metal arrow slit
          - Shooting into a wooden arrow slit
          - "Shooting a target behind a wooden wall, palisade or wagon"
          - Shooting a target behind a stone or metal wall or a vehicle
          - Shooting a target covered by plants
          - "Shooting a target that fires from a foxhole, trench or rubble"
          - Shooting a prone target
          - Shooting a target that leans round a corner to fire
          - Shooting a target running straight toward or away from you
          - Shooting a target dodging toward or away from you at half speed
          - Shooting a target zigzagging or tumbling at quarter speed
          - "Shooting an unconscious, sleeping or helpless target"
          - Shooting a blinded target
          - Shooting a seated target
          - Shooting while walking
          - Shooting from a moving mount or ground machine
          - Shooting while running or dodging
          - Shooting with the off hand
          - Shooting a two-handed weapon with one hand
          - Shooting from a steady machine such as a hover car or stabilized helicopter
      modifier: &modifier {type: number, label: Other modifier}
      two-hands: &two-hands {type: yes/no, label: Weapon in two hands}
      long-range: &long-range {type: yes/no, label: Beyond effective range}
    steps:
      - fighter: if known(attacker) then attacker else commoner-man
      - if not known(strike-value):
          - strike-value: if known(fighter.sv) then fighter.sv else commoner-man.sv
      - if known(target):
          - defense-value: target.dv
      - if not known(weapon) and not known(fighter.damage):
          - weapon: weapon/punch
      - if known(weapon):
          - strength: fighter.strength
          - arms: weapon-in-hand
          - add to strike-value: arms.sv
      - blow: strike-roll
      - hit: blow.hit
      - if hit:
          - if known(weapon):
              - if blow.damage-rolls > 0:
                  - damage: if arms.better then weapon.damage-two-handed else weapon.damage
              - most: arms.most
              - if arms.muscle and known(strength):
                  - bonus: trait-modifiers(strength).str-damage
          - else:
              - if blow.damage-rolls > 0:
                  - damage: fighter.damage
              - most: if blow.critical then highest(fighter.damage) else 0
          - total: blow.damage-rolls * max(0, damage + bonus) + blow.maximums * max(0, most + bonus)
          - if long-range:
              - total: floor(total / 2)
    success: hit
    card:
      Result: "{blow.result}"
      Special: "{blow.special}"
      Damage: "{hit: **{total}** {blow.critical: with the critical strike}}"
      Damage dice: >-
        {hit: {known(weapon): {arms.dice} | {shown(fighter.damage)}} {bonus != 0 and known(bonus):
        {signed(bonus)} for strength}{long-range: , halved}}
      Attack: "{known(attacker): {attacker} | Ordinary human} {known(weapon): with {weapon}}: {blow.sum}"
    notes:
      - >-
        A weapon's SV is added to the first SV in the stat block. If that one already counts a
        weapon, type the base SV.
      - &critical A critical strike doubles the bonuses to damage along with the dice.
      - &rounding Beyond effective range, half the SV and half the damage are rounded down.

  - name: Character Attack
    text: >-
      One attack by a saved character, with their strength and their points of [[skill/brawling]],
      [[skill/knife-fighter]] and [[skill/weapons-expert]]. With no weapon picked, it is the first on
      their sheet. For a mutation or implant, use the [[strike-roll]].
    inputs:
      attacker: saved character
      weapon: {type: every weapon, optional: true}
      target: {type: every creature or human or person, optional: true}
      defense-value: *defense
      situation: *situation
      modifier: *modifier
      two-hands: *two-hands
      long-range: *long-range
    steps:
      - if not known(weapon):
          - weapon: if count(attacker.weapons) > 0 then item(attacker.weapons, 1) else weapon/punch
      - if known(target):
          - defense-value: target.dv + 0
      - arms: weapon-in-hand(strength = attacker.strength)
      - training: []
      - if weapon = weapon/punch:
          - add to training: brawling-bonuses(attacker.brawling-points)
      - if weapon among [weapon/knife, weapon/dagger]:
          - add to training: knife-fighter-bonuses(attacker.knife-points)
      - if weapon among attacker.expert-weapons:
          - add to training: weapon-expert-bonuses(attacker.expert-points)
      - strike-value: attacker.sv + arms.sv + sum(training.strike-bonus)
      - blow: strike-roll
      - hit: blow.hit
      - if hit:
          - if blow.damage-rolls > 0:
              - damage: if arms.better then weapon.damage-two-handed else weapon.damage
          - most: arms.most
          - bonus: sum(training.damage-bonus)
          - if arms.muscle:
              - add to bonus: attacker.damage-bonus
          - total: blow.damage-rolls * max(0, damage + bonus) + blow.maximums * max(0, most + bonus)
          - if long-range:
              - total: floor(total / 2)
    success: hit
    card:
      Result: "{blow.result}"
      Special: "{blow.special}"
      Damage: "{hit: **{total}** {blow.critical: with the critical strike}}"
      Damage dice: >-
        {hit: {arms.dice} {bonus != 0: {signed(bonus)} for strength and skill}{long-range: , halved}}
      Attack: "{attacker.name} with {weapon} {known(target): at {target}}: {blow.sum}"
    notes:
      - >-
        It leaves out a brawler's bonuses with a bottle, spit or sand, and an implant's own punch
        damage.
      - *critical
      - *rounding

  - name: Strike Roll
    text: >-
      Only the roll to hit, from numbers that you type. Use it for a mutation, a grenade or anything
      else with its own SV.
    inputs:
      strike-value: {type: number, default: commoner-man.sv}
      defense-value: {type: number, label: Target's DV}
      situation: *situation
      modifier: *modifier
      long-range: *long-range
    steps:
      - if known(situation):
          - add to modifier: strike-value-modifiers(situation)
      - total-sv: if long-range then floor((strike-value + modifier) / 2) else strike-value + modifier
      - needed: total-sv + defense-value
      - face: d100
      - critical: face = 1
      - damage-rolls: 1
      - maximums: 0
      - if critical:
          - hit: yes
          - wound: critical-strike-results
          - special: {text: "**Critical strike.** {wound}"}
          - damage-rolls: if wound.total <= 2 then 2 else if wound.total <= 4 then 1 else 0
          - maximums: if wound.total <= 2 then 0 else if wound.total <= 8 then 1 else 2
      - else:
          - roll: strike-potential(roll = face)
          - hit: roll.strike = 'Hit' or (roll.strike = 'Depends' and face <= needed)
          - if roll.strike != 'Depends':
              - special: roll.result
      - result: {text: "**{hit: Hit | Miss}**: rolled {face}, needing {needed} or less"}
      - sum:
          text: >-
            SV {strike-value}{modifier != 0: , [[QSR-31|modifier]] {signed(modifier)}}{long-range: ,
            halved}, against DV {defense-value}
    success: hit
    card:
      Result: "{result}"
      Special: "{special}"
      Attack: "{sum}"

  - name: Weapon in Hand
    text: What a [[weapon]] adds to SV, and its damage dice, for this user and this grip.
    inputs:
      weapon: {type: every weapon, default: weapon/spear}
      strength: {type: number, optional: true}
      two-hands: *two-hands
    steps:
      - both-hands: two-hands or weapon.hands = 2
      - sv: if both-hands and known(weapon.sv-two-handed) then weapon.sv-two-handed else weapon.sv + 0
      - too-heavy: known(strength) and strength < weapon.strength and (weapon.hands = 2 or not two-hands)
      - if too-heavy:
          - take from sv: 20
      - better: both-hands and known(weapon.damage-two-handed)
      - dice: if better then shown(weapon.damage-two-handed) else shown(weapon.damage)
      - most: highest(if better then weapon.damage-two-handed else weapon.damage)
      - muscle: "'muscle-powered' among weapon.traits"
    card:
      Weapon: "{weapon}"
      SV: "{signed(sv)} {too-heavy: (too heavy for this user)}"
      Damage: "{dice} {muscle: plus the [[QSR-4|strength modifier]]}"

  - name: Injury Check
    text: >-
      How badly someone is hurt, by [[QSR-27]]. Stun damage can put them out of action, but brings
      death no closer.
    inputs:
      base-endurance: {type: number, default: 25, min: 1}
      base-willpower: {type: number, default: 25, min: 1}
      current-endurance: {type: number, label: "Endurance left, not counting stun"}
      stun: {type: number, label: Stun damage, min: 0}
      patient: {type: saved character, label: Or a saved character, optional: true}
    steps:
      - if known(patient):
          - base-endurance: patient.endurance
          - base-willpower: patient.willpower
          - current-endurance: patient.current-endurance
          - stun: patient.stun
      - limits: injury-and-death
      - if current-endurance - stun > 0:
          - state: {text: Still in action}
      - else if current-endurance > 0:
          - state: {text: Stunned}
          - meaning: {text: "Out of action until the [[page/injury-and-healing#Stun damage|stun]] wears off."}
      - else if current-endurance <= limits.dead:
          - state: {text: Dead}
      - else if current-endurance <= limits.dying:
          - state: {text: Dying}
          - minutes: current-endurance - limits.dead
          - meaning:
              text: >-
                Dead in {minutes} {minutes = 1: minute | minutes} without
                [[page/injury-and-healing#First aid|first aid]].
      - else if current-endurance <= limits.stable:
          - state: {text: Stable}
          - meaning: {text: "Out cold, but not getting worse."}
      - else:
          - state: {text: Conscious}
          - meaning: {text: "Out of action, but can mutter and use mental mutations."}
      - healing: trait-modifiers(base-endurance).end-healing
    card:
      State: "**{state}.** {meaning}"
      Endurance: "{current-endurance} {stun > 0: with {stun} stun damage}; dead at {limits.dead}"
      Heals: "{state != 'Dead': {healing} a day {stun > 0: and {healing} stun an hour}}"
