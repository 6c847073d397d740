term:
  - name: Strike value
    aliases: [SV, SVs, strike value]
    text: >-
      The chance to hit, rolled on d100. SV 01-50, the human norm, hits on 50 or less before the
      target's defense counts. See [[page/combat]].

  - name: Defense value
    aliases: [DV, DVs, defense value]
    text: >-
      How hard something is to hit. It lowers the attacker's chance, so -20 is better than -5. An
      ordinary human without armor has 0.

  - name: Movement (MV)
    id: movement-term
    aliases: [MV]
    text: Meters moved in one round. An ordinary human runs 6m. See [[page/time-and-movement]].

  - name: Damage (DMG)
    id: damage-term
    aliases: [DMG]
    text: The points that a hit takes from the target's endurance.

  - name: Hazard check (HC)
    id: hazard-check-term
    aliases: [HC, HCs]
    text: >-
      A d100 roll, based on one trait, to avoid a danger or manage a feat. Type A is the easiest
      here and type E the hardest. See [[page/hazard-checks]].

  - name: Experience factors
    aliases: [EFs, EF]
    text: >-
      The experience that a creature is worth. Gaining ranks is covered by the Hub Rules, not by the
      quick start rules.

  - name: Player character
    aliases: [PC, PCs]
    text: A character run by a player.

  - name: Non-player character
    aliases: [NPC, NPCs]
    text: A character run by the game master.

  - name: Game master
    aliases: [GM, GMs]
    text: The person who runs the game and plays everyone but the players' characters.

  - name: Silver piece
    aliases: [sp]
    text: The everyday coin. Ten make one gold piece.

  - name: Gold piece
    aliases: [gp]
    text: A coin worth 10 silver pieces.

  - name: Endurance (END)
    id: endurance-term
    aliases: [END]
    text: The [[trait/endurance]] trait. Damage comes off it, and at 0 a creature is out of action.

  - name: Strength (STR)
    id: strength-term
    aliases: [STR]
    text: The [[trait/strength]] trait. It changes the damage and range of muscle-powered attacks.

  - name: Agility (AG)
    id: agility-term
    aliases: [AG, AGI]
    text: The [[trait/agility]] trait. It changes defense value and movement.

  - name: Accuracy (ACC)
    id: accuracy-term
    aliases: [ACC]
    text: The [[trait/accuracy]] trait. It changes strike value.

  - name: Intelligence (INT)
    id: intelligence-term
    aliases: [INT]
    text: The [[trait/intelligence]] trait, for memory and wits.

  - name: Perception (PER)
    id: perception-term
    aliases: [PER]
    text: The [[trait/perception]] trait. It changes initiative.

  - name: Willpower (WILL)
    id: willpower-term
    aliases: [WILL, WL]
    text: The [[trait/willpower]] trait. It drives and resists mental mutations.

  - name: Appearance (APP)
    id: appearance-term
    aliases: [APP]
    text: The [[trait/appearance]] trait, for looks by human standards.

  - name: Round of play
    text: Three seconds, which is time for one action. A minute has 20 rounds.

  - name: Turn of play
    text: One side's chance to act in a fight.

  - name: Initiative
    id: initiative-term
    text: >-
      A d10 roll by each side. The highest acts first. A stat block gives the modifier to the roll.
      See [[page/time-and-movement#Initiative]].

  - name: Melee range
    aliases: [melee]
    text: Close combat, at 3m or less.

  - name: Rate
    id: rate-term
    text: Attacks in one round. A rate of 1/2 is one attack every second round.

  - name: Stun damage
    id: stun-damage-term
    aliases: [stun damage]
    text: >-
      Damage that can knock a creature out but does not kill it, and heals quickly. See
      [[page/injury-and-healing#Stun damage]].

  - name: Healing rate
    id: healing-rate-term
    aliases: [healing rate]
    text: The points healed in a day. [[QSR-4]] gives it, by uninjured endurance.

  - name: Morale
    id: morale-term
    text: >-
      How ready a creature is to keep fighting, such as poor, average, firm or excellent. The quick
      start rules give no roll for it.

  - name: Character rank
    text: A character's level. Gaining ranks is covered by the Hub Rules.

  - name: Excavator
    id: excavator-term
    aliases: [excavator, excavators]
    text: An adventurer who searches the ruins for relics. Also called a digger.

  - name: Hub Rules
    aliases: [TME Hub Rules]
    text: The full rulebook of The Mutant Epoch. It is not included here.

  - name: Quick Start Rules (QSR)
    id: quick-start-rules-term
    text: The book restated here. The labels of its rules tables begin with QSR.

  - name: Percentile dice
    text: >-
      A d100 roll, from 1 to 100. Tables write the lowest result as 01 and the highest as 00.
