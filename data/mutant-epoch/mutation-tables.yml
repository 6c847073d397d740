table:
  - name: Regeneration Rate
    roll: d100
    columns: [Extra points, Each]
    rows:
      01-12: [+4, day]
      13-32: [+7, day]
      33-40: [+10, day]
      41-64: [+15, day]
      65-87: [1, hour]
      88-93: [2, hour]
      94-96: [4, hour]
      97,98: [6, hour]
      99: [10, hour]
      00: [1, round]

  - name: Pincer Formation
    roll: d10
    columns: [Formation, Pincers, Human arms]
    rows:
      1,2: [In place of one arm, 1, 1]
      3-6: [In place of both arms, 2, 0]
      7: [Growing from a shoulder, 1, 2]
      8,9: [As well as both arms, 2, 2]
      10: [Many pincers, "{2+d2}", "{78%: 2 | 0}"]

  - name: Pincer Size
    roll: d10
    columns: [Size, Strike, Damage, Movement, Weight]
    rows:
      1-3: [Small, +2, d10+1, 0m, +15kg]
      4-6: [Medium, +4, d12+3, -0.25m, +20kg]
      7-9: [Large, +7, d20+3, -0.5m, +35kg]
      10: [Massive, +10, d20+10, -0.75m, +50kg]
    notes:
      - Movement and weight are for each pincer.

  - name: Heal Touch Points
    inputs:
      willpower: {type: number, label: Healer's willpower, default: 25}
    lookup: willpower
    columns: [Points healed]
    rows:
      01-06: d8
      07-14: d12
      15-34: d20
      35-64: d20+10
      65-84: d20+20
      85-105: d20+30
      over 105: d20+40

  - name: Horn Attack
    text: Each horn adds +3 SV and d10 damage.
    inputs:
      horns: {type: number, default: 1, min: 1, max: 4}
    lookup: horns
    columns: [Strike, Damage]
    rows:
      1: [+3, d10]
      2: [+6, 2d10]
      3: [+9, 3d10]
      4: [+12, 4d10]

  - name: Extra Arms
    roll: d100
    rows:
      01-10: 1
      11-85: 2
      86-90: 3
      91-97: 4
      98: 5
      99: 6
      00: "{6+d6}"

  - name: Odd Arm Side
    roll: d6
    rows:
      1-3: Right side
      4-6: Left side

  - name: Extra Heads
    roll: d100
    columns: [Heads, Appearance, Movement, Initiative]
    rows:
      01-70: [1, "{-d4}", 0m, +1]
      71-88: [2, "{-(d4+1)}", -0.25m, +1]
      89-95: [3, "{-(d6+2)}", -0.5m, +2]
      96,97: [4, "{-(d6+4)}", -0.75m, +2]
      98,99: [5, "{-(d6+6)}", -1m, +3]
      00: [6, "{-(d6+8)}", -1.25m, +4]
    notes:
      - The count leaves out the main head.
      - The appearance penalty is to the body's value, not to each head's.
    errata:
      - printed: Appearance -d4+1 to -d6+8
        used: -(d4+1) to -(d6+8)
        why: Read literally, the penalty would turn into a bonus as the heads multiply.
      - printed: -0,75m
        used: -0.75m
        why: The comma stands for a decimal point.

  - name: Extra Head Mutation
    text: Roll once for each extra head.
    chance: 62%
    otherwise: No mutation
    roll: d6
    rows:
      1: "[[heal-touch]]"
      2,3: "[[mind-crush]]"
      4,5: "[[telekinesis]]"
      6: "[[stun-ray]]"

  - name: Poison Bite Type
    roll: d10
    columns: [Poison, Effect]
    rows:
      1-5: [Death, A victim who fails the check dies in the fourth round after the bite.]
      6-10: [Sleep, A victim who fails the check passes out after the third round.]

  - name: Poison Bite Strength
    aliases: [Sleep Duration]
    roll: d100
    columns: [Hazard type, Sleep duration]
    rows:
      01-54: [A, 3d6 minutes]
      55-84: [B, 20+d20 minutes]
      85-97: [C, d6 hours]
      98,99: [D, 3d6 hours]
      00: [E, 12+3d6 hours]
    notes:
      - The duration is for sleep poison only.

  - name: Shell Rating
    roll: d10
    columns: [Rating, Defense, Movement, Appearance, Weight]
    rows:
      1-4: [Light, -10, -0.5m, "{-(d4+1)}", +20kg]
      5-7: [Medium, -20, -1m, "{-(d6+2)}", +30kg]
      8,9: [Heavy, -30, -1.5m, "{-(d6+4)}", +40kg]
      10: [Extra heavy, -40, -2m, "{-(d6+6)}", +50kg]
    errata:
      - printed: Appearance -d4+1 to -d6+6
        used: -(d4+1) to -(d6+6)
        why: Read literally, the penalty would turn into a bonus as the shell thickens.

  - name: Telekinetic Lift
    inputs:
      willpower: {type: number, label: Willpower, default: 25}
    lookup: willpower
    columns: [Lift, Movement, Thrown as]
    rows:
      under 10: [1kg, 2m, "[[~rock]]"]
      10-60: ["{willpower}kg", 5m, "[[~rock]]"]
      61-70: ["{willpower * 2}kg", 8m, "[[~large-rock]]"]
      71-90: ["{willpower * 3}kg", 12m, "[[~huge-rock]]"]
      91+: ["{willpower * 4}kg", 16m, "[[~huge-rock]]"]
    errata:
      - printed: A footnote sets movement at a tenth of willpower, rounded up
        used: The Movement column
        why: The footnote and the column disagree.
