table:
  - name: Possession Codes
    aliases: [Possessions Carried Classifications]
    lookup: Code
    columns: [Classification, Carried]
    rows:
      VP: [Very Poor, "{very-poor}"]
      P: [Poor, "{poor}"]
      M: [Moderate, "{moderate}"]
      WO: [Well-Off, "{well-off}"]
      W: [Wealthy, "{wealthy}"]
      VW: [Very Wealthy, "{very-wealthy}"]
      A: [Adventurer, "{adventurer}"]
      AA: [Advanced Adventurer, "{advanced-adventurer}"]
      PT: [Primitive Trophy, "{primitive-trophy}"]
    errata:
      - printed: The example code VC-EX
        used: Left out
        why: No table has the code EX.

  - name: Very Poor Possessions
    id: very-poor
    source: VP
    aliases: [VC-VP]
    roll: d8
    rows:
      1: A dead rat, tonight's supper
      2: A rabbit's foot, for luck
      3: "{d3}sp"
      4: "{d6}sp"
      5: "{d10}sp"
      6: Bits of plastic worth {d20}sp
      7: A semi-precious gem worth {d20}sp
      8: A piece of stone jewelry worth {d20}sp

  - name: Poor Possessions
    id: poor
    source: P
    aliases: [VC-P]
    roll: d8
    rows:
      1: Scraps of plastic worth {d6}sp
      2: "{d12}sp"
      3: "{d20}sp"
      4: "{2d20}sp"
      5: "{d100}sp"
      6: "{d6}gp"
      7: A small gem worth {2d20}sp
      8: Bits of plastic worth {2d20}sp

  - name: Moderate Possessions
    id: moderate
    source: M
    aliases: [VC-M]
    roll: d6
    rows:
      1: "{2d20}sp"
      2: "{d100}sp"
      3: "{d10}gp"
      4: "Tiny gems ({d6}) worth {d100}sp each"
      5: "Furs ({d6}) worth {d100}sp each"
      6: Bits of plastic worth {d100}sp

  - name: Well-Off Possessions
    id: well-off
    source: WO
    aliases: [VC-WO]
    roll: d6
    rows:
      1: "{moderate(times = 2)}"
      2: "{d6 x 100}sp"
      3: "{d20}gp"
      4: "{d20}gp and {d100}sp"
      5: "Gems ({d6}) worth {100+d100}sp each"
      6: Plastic goods worth {2d100}sp
    errata:
      - printed: 100-600 silver pieces
        used: d6 x 100
        why: The span names no dice.

  - name: Wealthy Possessions
    id: wealthy
    source: W
    aliases: [VC-W]
    roll: d6
    rows:
      1: "{well-off(times = 2)}"
      2,3: "{d100}gp"
      4: "{d100}gp and {d1000}sp"
      5: "Gems ({d6}) and pieces of jewelry ({d6}), worth {200+d100}sp each"
      6: "{very-wealthy}"

  - name: Very Wealthy Possessions
    id: very-wealthy
    source: VW
    aliases: [VC-VW]
    roll: d6
    rows:
      1,2: "{2d100}gp and {d1000}sp"
      3,4: "{3d100}gp"
      5: "Gems ({2d4}) and pieces of jewelry ({d6}), worth {300+2d100}sp each"
      6: "{wealthy(times = 2)}"

  - name: Adventurer Possessions
    id: adventurer
    source: A
    aliases: [VC-A]
    roll: d20
    rows:
      1,2: "{d20}gp"
      3,4: "{d100}sp"
      5,6: "Gems ({d12}) worth {100+d100}sp each"
      7,8: "Pieces of jewelry ({d6}) worth {200+2d100}sp each"
      9,10: "One relic weapon, empty (ignore its ammunition): {WC-R}"
      11,12: "{d1000}sp"
      13: Plastic goods worth {2d1000}sp
      14: Furs, tusks and pearls worth {3d1000}sp
      15: "{2d6} gold nuggets worth {d100}gp"
      16: A full power cell
      17: "{3d6} rifle rounds"
      18: "{2d6} shotgun shells"
      19: "{3d6} pistol rounds"
      20: "{adventurer(times = 2, roll = d12)}"
    errata:
      - printed: Classification WR, in row 9-10
        used: WC-R
        why: There is no code WR.

  - name: Advanced Adventurer Possessions
    id: advanced-adventurer
    source: AA
    aliases: [VC-AA]
    roll: d6
    rows:
      1: "{d100}gp and {d1000}sp"
      2: "Gems ({d20}) and pieces of jewelry ({d12}), worth {400+3d100}sp each"
      3: "{d6 x 1000}sp"
      4: Plastic goods worth {d8 x 1000}sp
      5: Nuggets of gold and silver worth {d8 x 1000}sp
      6: "{adventurer(times = 3)}"
    errata:
      - printed: dl00 gold coins
        used: d100
        why: The letter l stands in for a 1.
      - printed: 10008000sp, in row 5
        used: 1000-8000sp
        why: The hyphen is missing.
      - printed: 1000-6000 and 1000-8000
        used: d6 x 1000 and d8 x 1000
        why: The spans name no dice.

  - name: Primitive Trophy
    source: PT
    aliases: [VC-PT]
    roll: d20
    rows:
      1: A necklace of tusks worth {2d10}sp
      2: A cape of fine fur worth {4d10}sp
      3: Human scalps, of no value
      4: A necklace of gold nuggets worth {3d100}sp
      5: A bracelet of glass beads worth {2d6}sp
      6: A pouch of bone dice worth {d4}sp
      7: A usable jade [[knife|knife]] worth {20+d20}sp
      8: A shrunken head worth {2d8}sp
      9: A necklace of gems worth {300+d1000}sp
      10: A diamond on a cord, worth {200+2d100}sp
      11: Grisly dried keepsakes of old foes, of no value
      12: "{2d4} gebrull joy beans, a narcotic, worth 100sp each"
      13: "{3d20} kicker berries, a narcotic, worth 10sp each"
      14: A full mini power cell on a necklace
      15: A full power cell on a necklace
      16: "{3d6} standard rifle rounds on a necklace"
      17: A [[fragmentation-grenade|fragmentation grenade]] on a necklace
      18: "A skin of fruit liquor (liters: {d3}), worth 25sp a liter"
      19: A headdress of rare feathers worth {3d20}sp
      20: The pelt of a hell-cougar, worth 1,600sp
    notes:
      - The rules for narcotics are not here. They are on page 124 of *The Mutant Epoch Hub Rules*.
