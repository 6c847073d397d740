armor:
  - {name: Shield, bonus: +1, repairable: no}
  - {name: Cloth, bonus: +1, repairable: no}
  - {name: Leather, bonus: +2, repairable: yes}
  - {name: Studded Leather, bonus: +3, repairable: yes}
  - {name: Chainmail, bonus: +4, repairable: yes}
  - {name: Scale Mail, bonus: +5, repairable: yes}
  - {name: Plate Mail, bonus: +6, repairable: yes}
  - {name: Full Plate Mail, bonus: +7, repairable: yes}

procedure:
  - name: Crumbling Armor
    text: Keeps track of each piece of armor as it soaks damage and is patched up.
    inputs:
      armor: {type: every armor, default: chainmail, keep: true}
      dexterity: {type: number, label: Dexterity modifier, keep: true}
      damage: {type: number, label: Damage to soak, default: 10, min: 0}
      lost: {type: number, label: Bonus lost in other ways, min: 0, keep: true}
      worn: {type: list, label: Pieces, keep: true}
      action: {type: [Soak, Repair, New armor], buttons: true}
    steps:
      - if action = new-armor:
          - take from worn: armor
      - if not (armor among worn):
          - say: "New {armor}, at its full bonus."
          - add to worn: armor
      - piece: first(worn where it = armor)

      - crumbled: min(lost, piece.bonus)
      - lost: 0
      - if action = soak:
          - per-point: rule-numbers('Damage soaked for each point of bonus')
          - soaked: min(damage, (piece.bonus - crumbled) * per-point)
          - add to crumbled: ceil(soaked / per-point)
          - say: "Soaks {soaked} damage. {soaked < damage: **The wearer takes the other {damage - soaked}.**}"
      - take from piece.bonus: crumbled
      - add to piece.to-patch: crumbled

      - if action = repair:
          - cost: rule-numbers('Points lost for each point repaired')
          - regained: floor(piece.to-patch / cost)
          - if not armor.repairable:
              - say: "{armor} cannot be repaired."
          - else if regained = 0:
              - say: "Nothing to win back: it takes {cost} lost points that are not yet patched."
          - else:
              - add to piece.bonus: regained
              - take from piece.to-patch: regained * cost

      - bonus: piece.bonus
      - ac: rule-numbers('Unarmored AC') - bonus - dexterity
    card:
      AC: "{ac}"
      Armor: "{armor}, {signed(bonus)} of {signed(armor.bonus)} {bonus = 0: (wrecked)}"
      Other pieces:
        for each other in worn where it != armor: "{other}, {signed(other.bonus)}"
      Rules: "[[page/armor-will-crumble]]"
    errata:
      - printed: No limit on what armor can soak
        used: It stops soaking when its bonus is gone
        why: Soaking is paid for with bonus, and there is none left to pay with.

  - name: Soak into Magical Armor
    text: Gives the level that the armor saves at, and what the save means for the wearer.
    inputs:
      plus: {type: number, label: Magical bonus, default: 1, min: 1}
      damage: {type: number, label: Damage of the attack, default: 10, min: 0}
    steps:
      - level: plus * rule-numbers('Save levels for each magical plus')
      - ask save: {type: [Made, Failed], label: "Save against Energy Blast at level {level}"}
      - if save = made:
          - say: "**The armor is unharmed.**"
          - taken: 0
      - else:
          - say: "**The armor is destroyed.**"
          - taken: damage * rule-numbers('Damage multiplier when magical armor fails')
    card:
      Damage taken: "{taken}"
      Save: "Against Energy Blast, as a character of level {level}"
      Rules: "[[page/armor-will-crumble#Magical armor|Magical armor]]"
