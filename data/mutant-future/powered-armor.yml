suit:
  - name: Iron Man Suit
    bonus: +8 (AC 1)
    flight: 1200
    weapons:
      - {weapon: Repulsor beam, attacks: 2, damage: 4d6}
      - {weapon: Repulsor cone, to-hit: +4, damage: 2d6, area: "All in a cone 50 feet long, 15 wide"}
      - {weapon: Mini-missile, to-hit: +4 (with a computer lock), damage: 7d6, area: 15-foot radius}
    force-field: 50
    lift: 2
    flying-load: 1
    text: A flying suit driven by repulsors. Each round it uses one of its three ways to attack.
    notes:
      - The author gives the top speed from memory and is not sure of it.

table:
  - name: Sub-system Hit
    text: The part of a powered suit that takes the soaked damage. For a d5, halve a d10 and round up.
    roll: d5
    rows:
      1: AC bonus
      2: Propulsion
      3: Weapons
      4: Defense
      5: Carrying capacity and strength
    notes:
      - A suit may have no propulsion or defense. The post does not say what a hit on one does then.

procedure:
  - name: Soak into a Powered Suit
    text: The suit takes all of one attack. This finds the sub-system that pays for it.
    inputs:
      damage: {type: number, label: Damage soaked, optional: true, min: 0}
    steps:
      - sub-system: sub-system-hit
    card:
      Sub-system hit: "{sub-system}"
      Harm: "The game master judges it {known(damage): from the {damage} HP soaked | from the HP soaked}."
      Repair: A tech roll and parts bring it back to half at best.
      Rules: "[[page/powered-armor]]"
