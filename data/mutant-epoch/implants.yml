implant:
  - name: Armor Enhancement
    defense: By type of armor
    text: |
      Armor is built into the body. It slows the cyborg a little and leaves scars, and some types
      make for a harder punch.

      ![[implanted-armor]]

      A cyborg can have several types, but no type twice. Only the best punch damage counts.
    effects:
      - let plating: implanted-armor
      - add to dv: plating.defense
      - add to movement: plating.movement
      - add to appearance: plating.appearance
      - add to weight: plating.weight
      - add to endurance: plating.endurance
      - if known(plating.punch):
          - set punch-damage: shown(plating.punch)
      - add to features:
          text: "{plating.armor}: DV {shown(plating.defense)}. {plating.special: {plating.special}.}"

  - name: Force Field Generator
    changes: -(d4+1) appearance
    form: "{1 in 6: Advanced | Standard}"
    power: Power cell
    duration: 200 rounds
    defense: Absorbs 10 damage a round
    text: |
      A unit in the torso is wired to coin-sized emitters all over the body. It takes one round to
      switch on.

      - The **standard** field is faint green. It absorbs 10 points of damage a round in all,
        however many strikes land.
      - The **advanced** field is golden. It absorbs 10 points from every strike.
    effects:
      - add to features: {text: "Force field: {this.form}, for {shown(this.duration)}."}
    errata:
      - printed: Appearance -d4+1
        used: -(d4+1)
        why: The minus sign covers the whole penalty.

  - name: Manipulator Tendril
    changes: -8 DV (by parrying), -d6 appearance (from scars on the torso)
    power: Power cell
    duration: 2 years
    range: 6m
    rate: 1
    strike: +11
    damage: d6+3
    traits: [trainable]
    endurance: 25 (the tendril itself, at DV -30)
    text: |
      A snake-like cable reels out without a sound. The mechanical hand at its tip has 30 strength
      and can do whatever a real hand can: steal, probe from a safe distance, or stand in for a
      [[weapon-arm]] at a keyboard. It can hold any one-handed weapon, and its reach gives +2
      initiative in melee.

      It has no eye, so the cyborg must be able to see it for delicate work. It can be cut or shot
      off.
    effects:
      - add to natural-attacks: this
      - add to features: {text: "Manipulator tendril: +2 initiative in melee."}

  - name: Optical Enhancement
    changes: -(d6+3) appearance, +30 accuracy if targeting
    power: Mini power cell
    duration: 8 years
    strike: +10 (laser eye)
    damage: 2d6+10 (laser eye)
    traits: [trainable]
    text: |
      One eye is replaced by a socket, and all of the cyborg's optical implants cluster around it.

      ![[optical-implants]]
    effects:
      - let optics-roll: d12
      - let optics: >-
          if optics-roll = 12 then optical-implants(roll = d10, times = 2) else
          [optical-implants(roll = optics-roll)]
      - let targeting: "'Targeting optics' among optics.enhancement"
      - if 'Laser eye' among optics.enhancement:
          - add to natural-attacks: this
      - for each optic in optics:
          - add to features: {text: "{optic.enhancement}: {optic.effect}"}
    errata:
      - printed: Appearance -d6+3
        used: -(d6+3)
        why: The minus sign covers the whole penalty.

  - name: Pincer
    changes: -5 DV, +40kg weight, -2d6 appearance
    power: Power cell
    duration: 3 months
    range: 2m
    rate: 1
    strike: +12
    damage: 3d10+12
    traits: [trainable]
    endurance: 30+d20 (the pincer itself, at DV -33)
    text: |
      A metal claw like a crab's takes the place of one arm. If both arms already have implants, it
      is an extra limb on the shoulder and gives one more melee attack a round. It always serves as
      a shield, and enemies can try to cut or shoot it off.

      It has 90 strength. It can lift 90kg, or pin a being of that weight that it strikes. It can
      then be set to cut into the held victim for d10+12 damage a round, with no roll to hit.

      A cyborg can have several, and each adds its weight. At 7th rank each attacks twice a round,
      like any melee weapon.
    effects:
      - add to natural-attacks: this
      - add to features: {text: "The pincer has {this.endurance} endurance."}

  - name: Power Arm
    changes: -5 DV, +35kg weight, -(d6+4) appearance
    power: Power cell
    duration: 4 months
    range: 1m
    rate: 1
    strike: +10
    damage: 2d10+16 (punch)
    traits: [trainable]
    endurance: 17+d20 (the arm itself, at DV -26)
    text: |
      A huge robot arm with a metal hand takes the place of the off arm, and has no off-hand
      penalty. It can carry arm-mounted weapons too. It serves as a shield, and enemies can try to
      destroy it.

      It has 110 strength, and can lift 110kg or hold that much on a strike. It crushes an opponent
      in its grip for d10+16 damage a round. A melee weapon in its hand does d10+16 extra damage.

      A cyborg can have more of them, mounted on the back, and each adds its weight.
    effects:
      - add to natural-attacks: this
      - add to features:
          text: The power arm has {this.endurance} endurance, and adds d10+16 to a melee weapon.
    errata:
      - printed: Appearance -d6+4
        used: -(d6+4)
        why: The minus sign covers the whole penalty.

  - name: Retractable Laser Pistol
    power: Power cell
    duration: 60 shots
    range: 200m
    rate: 1
    strike: +10
    damage: d20+10
    traits: [trainable]
    text: |
      A laser pistol pops out from behind a skin-colored hatch. It aims where the cyborg looks, and
      the twitch of a muscle fires it. In other ways it is like the relic laser pistol, which the
      quick start rules do not describe.

      ![[laser-pistol-mount]]
    effects:
      - add to natural-attacks: this
      - add to features: {text: "Laser pistol: {laser-pistol-mount}, {shown(this.duration)}."}

  - name: Surveillance Tendril
    power: Power cell
    duration: 5 years
    range: 20m
    strike: +0
    damage: d12
    traits: [trainable]
    defense: -20 (the tendril itself)
    endurance: 11 (the tendril itself)
    text: |
      A metal snake on a cable slides out of a hidden hatch in the belly, at 6m a round in or out.
      It looks around corners or through brush, and passes on what it sees and hears as it happens.
      It has 6 points of [[skill/stealth]], which count as 5 on [[QSR-13]].

      At need it can club an enemy. Anyone who finds it can try to cut or shoot it apart.
    effects:
      - add to natural-attacks: this
    errata:
      - printed: 6 stealth skill points
        used: The row for 5 points
        why: QSR-13 stops at 5.

  - name: Weapon Arm
    strike: By weapon
    damage: By weapon
    traits: [trainable]
    text: |
      A weapon is bolted on below the elbow of the off arm. Nerves and muscles fire it, unless a
      computer brain or targeting system does. The other hand loads it.

      ![[QSR-17]]

      - It has no off-hand penalty, and cannot be dropped or knocked away.
      - [[trait/accuracy]] modifies its strike value. [[trait/strength]] counts too if the weapon is
        muscle-powered.
      - It can be swapped for another weapon, or for a mechanical arm and hand.
      - An energy weapon can be wired through the body to a generator or a larger power supply.
      - A mechanical technician with 3 or more skill points can give a severed one a trigger and
        stock, so that anyone can use it.
      - A starting point of [[weapons-expert]] may go to this or any other implant that attacks.
    effects:
      - let mounted: weapon-arm-weapons
      - set this.strike: mounted.sv
      - set this.damage: shown(mounted.damage)
      - if 'stun-only' among mounted.traits:
          - set this.traits: "['trainable', 'stun-only']"
      - add to natural-attacks: this
      - add to features: {text: "Weapon arm: {mounted}. Rate {mounted.rate}, {mounted.range}m."}

table:
  - name: Cybernetic Implants
    id: starting-implants
    source: QSR-16
    text: A new [[~cyborg]] rolls here. For a repeat, take the row below.
    roll: d10
    times: d3+1
    duplicates: next
    rows:
      1: "[[armor-enhancement]]"
      2: "[[force-field-generator]]"
      3: "[[manipulator-tendril]]"
      4: "[[optical-enhancement]]"
      5: "[[implant/pincer]]"
      6: "[[power-arm]]"
      7: "[[retractable-laser-pistol]]"
      8: "[[surveillance-tendril]]"
      9,10: "[[weapon-arm]]"
    notes:
      - The Hub Rules have 68 implants.
    errata:
      - printed: A repeat takes the result beneath it
        used: A repeat of the last row takes the first
        why: The last row has nothing beneath it.
        odds: true
      - printed: No repeats, yet four implants describe having more than one
        used: No repeats among a new character's implants
        why: The table's own rule is the one written for starting characters.
        odds: true

  - name: Implanted Armor
    roll: d10
    duplicates: reroll
    columns: [Armor, Defense, Movement, Appearance, Weight, Punch, Endurance, Special]
    rows:
      1,2: [Alloy-plated skull, -8, -0.25m, "{-d4}", 3kg, "-", +13, Head butt for d10 damage]
      3: [Alloy-enhanced skeleton, -10, -0.5m, "{-2d4}", 22kg, 2d10, "{20+2d20}", "-"]
      4,5: [Steel carapace, -31, -1.5m, "{-4d6}", 42kg, 2d12, "{10+d20}", "-"]
      6,7: [Ballistic under-sheath, -6 (-27 against bullets), -0.5m, "{-d6}", 5kg,
            "-", 0, "-"]
      8: [Flame-proof tissues, -4 (-30 against flame), -0.5m, "{-d4}", 4kg,
          "-", 0, DV -30 against explosions]
      9: [Acid-proof tissues, -4 (-30 against acid), -0.5m, "{-d4}", 4kg,
          "-", 0, Acid that hits does half damage]
      10: [Reflective plating, -6 (-38 against beams), -0.5m, "{-2d6}", 7kg,
           "-", 0, 50% of energy beams bounce off in a random direction]
    notes:
      - Weight and endurance are added to the cyborg's own.
      - With no punch value, a punch does its normal damage.
    errata:
      - printed: Six punch values for seven rows, and the notes run together
        used: The skull has the head butt and +13 endurance, and no punch value
        why: The other values then fall one to a row, in order.

  - name: Optical Implants
    text: Roll again for any enhancement that the cyborg already has.
    roll: d12
    duplicates: reroll
    columns: [Enhancement, Effect]
    rows:
      1: [Zoom lens, Magnifies 50 times.]
      2,3: [Flashlight, "As the large relic flashlight (Hub Rules, page 201)."]
      4: [Night-vision optics, "Sees at night as if by day, and has an infrared mode."]
      5,6:
        - Targeting optics
        - Raises the accuracy trait for aiming any weapon, fists and pincers included.
      7,8:
        - Laser eye
        - >-
          An attack at rate 1, with a range of 40m. A power cell on the hip holds 60 shots, and
          starts with {20+d20} left.
      9:
        - Camcorder
        - >-
          Records what the cyborg sees, with sound and x20 zoom. Video can be downloaded through a
          jack, or sent live through a plugged-in communicator.
      10:
        - Entity scanner
        - >-
          Shows whether one target within 1km is organic, robotic, dimensional, an illusion or a
          mix of these.
      11:
        - Holographic projector
        - >-
          Casts a small 3D picture or film of anything seen or imagined, up to 20m away. An animal
          that fails a type A intelligence [[~page/hazard-checks|hazard check]] chases it, and turns
          back on finding that it is not food. Films can be loaded and downloaded through a jack.
      12:
        - Multi-function
        - "Two different enhancements: {optical-implants(roll = d10, times = 2)}"

  - name: Laser Pistol Mount
    roll: d6
    rows:
      1-3: Wrist (of the arm with no weapon)
      4,5: Chest
      6: Abdomen

  - name: Weapon Arm Weapons
    source: QSR-17
    roll: 2d6
    rows:
      2,3: "[[stun-pistol]] with power cells ({d6})"
      4,5: "[[auto-pistol]] with a 60-round drum and spare rounds ({d20})"
      6-8: "[[pump-shotgun]] with full 40-round drums ({d2}) and spare shells ({d20})"
      9-11: "[[assault-rifle]] with full magazines ({d3}) and spare rounds ({d100})"
      12: "[[laser-carbine]] with {d6+1} power cells"
