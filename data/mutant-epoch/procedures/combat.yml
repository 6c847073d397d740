procedure:
  - name: Attack
    formerly: [character-attack]
    text: >-
      One attack by a saved character, or by one of an [[encounter]]. Its damage comes off the target.
      In the combat view, whoever is acting has a button for each of their attacks.
    combat: action
    inputs:
      attacker: saved character or combatant
      attack: one of attacker.attacks
      target: {type: saved character or combatant, optional: true}
      situation: {type: rows of strike-value-modifiers, optional: true, rare: true}
      modifier: {type: number, label: Other modifier to SV, rare: true}
      long-range: {type: yes/no, label: Beyond effective range, rare: true}
      stunning: {type: yes/no, label: Strike to stun, rare: true}
      defense-value: {type: number, label: Other DV, default: target.dv, rare: true}
    steps:
      - blow: strike-roll(strike-value = attack.sv)
      - hit: blow.hit
      - if hit:
          - damage: if blow.damage-rolls > 0 then max(0, attack.damage) else 0
          - total: blow.damage-rolls x damage
          - if blow.maximums > 0:
              - add to total: blow.maximums x max(0, highest(attack.damage))
          - if long-range:
              - total: floor(total / 2)
          - if stunning or attack.stuns:
              - add to target.stun: total
          - else:
              - take from target.current-endurance: total
          - if blow.stun-rounds > 0:
              - apply to target for blow.stun-rounds + 1 rounds: stunned
      - for each setback in blow.setbacks:
          - apply to attacker for setback.rounds + 1 rounds: setback
    success: hit
    card:
      Result: "{blow.result}"
      Special: "{blow.special}"
      Damage: "{hit: **{total}** from {shown(attack.damage)}{long-range: , halved}}"
      Attack: "{attacker.name}, {attack.name}{known(target): , at {target.name}}: {blow.sum}"
    notes:
      - A stat block's own **Attack** has its printed SV and damage.
      - A stun weapon always deals stun damage. For a fist or a club, choose **Strike to stun**.
      - A critical strike doubles the bonuses to damage along with the dice.
      - A [[condition|condition]] from a critical strike or a fumble lasts one round more, since this round counts.
      - Beyond effective range, half the SV and half the damage are rounded down.

  - name: Strike Roll
    text: >-
      Only the roll to hit, from a stat block or from numbers that you type. Use it for a grenade, or
      anything else with its own SV.
    inputs:
      striker: {type: every creature or human or person where known(sv), default: commoner-man}
      strike-value: {type: number, label: Or another SV, default: striker.sv}
      defense-value: {type: number, label: Target's DV}
      situation: {type: rows of strike-value-modifiers, optional: true, rare: true}
      modifier: {type: number, label: Other modifier to SV, rare: true}
      long-range: {type: yes/no, label: Beyond effective range, rare: true}
    steps:
      - if known(situation):
          - add to modifier: strike-value-modifiers(situation)
      - total-sv: if long-range then floor((strike-value + modifier) / 2) else strike-value + modifier
      - needed: total-sv + defense-value
      - face: d100
      - damage-rolls: 1
      - if face = 1:
          - hit: yes
          - wound: critical-strike-results
          - special: {text: "**Critical strike.** {wound}"}
          - stun-rounds: wound.rounds-stunned
          - if wound.damage = double:
              - damage-rolls: 2
          - else:
              - damage-rolls: if wound.damage = maximum-plus-a-roll then 1 else 0
              - maximums: if wound.damage = twice-the-maximum then 2 else 1
      - else:
          - roll: strike-potential(roll = face)
          - hit: roll.strike = 'Hit' or (roll.strike = 'Depends' and face <= needed)
          - if roll.strike != 'Depends':
              - special: roll.result
              - setbacks: roll.entries
              - for each setback in setbacks:
                  - special:
                      text: >-
                        {special} {known(setback.changes): {shown(setback.changes)}.} Rounds:
                        {setback.rounds}.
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
