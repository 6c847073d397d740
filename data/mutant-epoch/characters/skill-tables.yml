table:
  - name: Brawling Bonuses
    source: QSR-8
    inputs:
      points: {type: number, label: Skill points, default: 1, min: 0}
    lookup: points
    columns: [Strike bonus, Damage bonus, Throwing SV]
    rows:
      0: [0, 0, -5]
      1: [+3, +1, +2]
      2: [+5, +2, +4]
      3: [+7, +3, +6]
      4: [+9, +d6+2, +8]
      5: [+11, +d6+4, +10]
      6: [+13, +d6+6, +12]
      7: [+15, +d6+8, +14]
      8: [+17, +d6+10, +16]
      9: [+19, +d6+12, +18]
      each 1 above: [+2, +2, +2]
    notes:
      - 0 points is untrained. The damage bonus is added to the d6 of a [[~punch]].
      - Throwing SV is the modifier for spit, sand and thrown bottles.

  - name: Climbing Actions
    source: QSR-9
    inputs:
      points: {type: number, label: Skill points, default: 1, min: 0}
    lookup: points
    column-by: Surface
    columns: [Tree, Rope, Cliff, Stone wall, Concrete wall]
    rows:
      0: [A, B, C, D, E]
      1: [A (2 tries), A, B, C, D]
      2: [A (2 tries), A (2 tries), A, B, C]
      3: [A (3 tries), A (3 tries), A (2 tries), A, B]
      4: [A (3 tries), A (3 tries), A (3 tries), A (3 tries), A]
      5: [A (3 tries), A (3 tries), A (3 tries), A (3 tries), A (2 tries)]
    notes:
      - Each letter is a hazard type on [[QSR-32]].
      - 0 points is untrained, and 5 is the maximum.

  - name: Dodge Skill Modifiers
    id: dodge-modifiers
    source: QSR-10
    inputs:
      points: {type: number, label: Skill points, default: 1, min: 0}
    lookup: points
    columns: [Defense]
    rows:
      0: 0
      1: -5
      2: -8
      3: -11
      4: -14
      5: -17
      6: -20
      7: -23
      8: -26
      each 1 above: -2
    notes:
      - 0 points is untrained. The printed table starts at 1.

  - name: Knife Fighter Bonuses
    source: QSR-11
    inputs:
      points: {type: number, label: Skill points, default: 1, min: 0}
    lookup: points
    columns: [Strike bonus, Damage bonus]
    rows:
      0: [0, 0]
      1: [+2, +2]
      2: [+4, +3]
      3: [+6, +4]
      4: [+8, +5]
      5: [+10, +7]
      6: [+12, +9]
      7: [+14, +10]
      8: [+16, +11]
      each 1 above: [+2, +1]
    notes:
      - 0 points is untrained.

  - name: Medic Procedures
    source: QSR-12
    inputs:
      points: {type: number, label: Skill points, default: 1, min: 0}
    lookup: points
    columns: [Healing bonus, Extract venom, Revive drowned, Procedures]
    rows:
      0: [0, 18%, 21%, "Clean a wound, remove splinters and ticks"]
      1: [+2, 79%, 48%, "Stitch wounds, set bones, pull teeth, deliver babies"]
      2: [+3, 86%, 68%, "Amputation, root canal, C-section, vasectomy"]
      3: [+4, 93%, 81%, "Replace fingers and toes, fit false teeth, cut out tumors"]
      4: [+5, 96%, 92%, "Heart and cataract surgery, fit or remove implants"]
      5: [+6, 98%, 95%, "Brain surgery, organ transplants"]
      6: [+7, 99%, 97%, Cryo-freeze a head and revive it]
      7: [+8, 99.5%, 99%, Cryo-freeze a body and revive it]
    notes:
      - 0 points is untrained, and 7 is the maximum.
      - The healing bonus is extra endurance regained each day.
      - >-
        For work on implants, a medic counts as a robotics technician with 2 fewer points. That
        skill's table is on page 54 of the Hub Rules.

  - name: Stealth Actions
    source: QSR-13
    lookup: Stealth skill
    column-by: Action
    columns: [Silent action, Pilfer, Conceal self, Concealed movement]
    rows:
      Untrained: [D, D, B, D]
      Animal: [C, E, A, B]
      1 point: [B, B, A, B]
      2 points: [A, A, A, A]
      3 points: [A (2 tries), A (2 tries), A (2 tries), A]
      4 points: [A (3 tries), A (2 tries), A (2 tries), A (2 tries)]
      5 points: [A (3 tries), A (3 tries), A (3 tries), A (3 tries)]
    notes:
      - Each letter is a hazard type on [[QSR-32]], checked with agility.
      - 5 points is the maximum.

  - name: Stealth by Size
    inputs:
      size: {type: number, label: "Height or length in cm, whichever is greater", default: 170}
    lookup: size
    columns: [Skill points]
    rows:
      under 100: +1
      100-299: 0
      300-500: -1
      over 500: -2
    errata:
      - printed: Under 1 meter, then over 1m
        used: Exactly 1m has no modifier
        why: It was in neither band.

  - name: Weapon Expert Bonuses
    source: QSR-15
    inputs:
      points: {type: number, label: Skill points, default: 1, min: 0}
    lookup: points
    columns: [Strike bonus, Damage bonus]
    rows:
      0: [0, 0]
      1: [+4, +2]
      2: [+6, +4]
      3: [+8, +6]
      4: [+10, +8]
      5: [+12, +10]
      6: [+14, +12]
      7: [+16, +14]
      each 1 above: [+2, +1]
    notes:
      - 0 points is untrained. The printed table starts at 1.
