creature:
  - name: Reptilius
    aliases: [Reptili, Reptos, Hissers, Lizard men]
    dv: -12
    endurance: 12+d12
    movement: 7m (6m swimming)
    initiative: 0
    attacks: 1 (bite or weapon)
    sv: 01-50
    damage: d10 (bite; a weapon does its own)
    strength: 22
    agility: 43
    accuracy: 34
    intelligence: 8+d8
    willpower: 32
    perception: 21
    valuables: "{primitive-trophy}"
    experience: 12
    morale: Firm
    size: 1.4m tall
    weight: 55kg
    mutations: "{36%: {reptilius-mutations} | none}"
    implants: none
    relics: "{7%: One relic weapon | none}"
    text: |
      Short, cold-blooded lizard folk, whose warrior tribes live deep in forests, swamps, jungles
      and ruins. They are proud and cruel, and see every other people as food; some eat their own
      kind. They never question or sell a prisoner. Their gods demand sacrifices, even of rival
      tribes and their own misfits. A chief rules by killing the last one, and begins with a war,
      if possible on humans, who may own relic weapons.

      **In battle.** They wear armor of bone or seashell. They open with [[javelin|javelins]], then
      charge with stone axes and other crude arms. Any with a strong
      [[reptilius-mutations|mutation]] or a relic weapon stay back and shoot from cover. They can
      load and fire a gun or laser, but cannot refill spent shells or build a musket. Mutant lizards
      serve them as mounts and war beasts, and are no more kin to them than a horse is to a human.

      **In water.** They swim very well, and can go 15 minutes on one breath.

      **In the cold.** On the surface in winter, or at 10°F (-12.2°C) or less, they grow slow and
      dull. Their movement drops to 5m, and every attack on them has +20 SV.

      **Prisoners.** Tribes lay in food for the winter, hung in trees or penned underground, and
      often take people in the fall. Captured characters wake in a wooden cage with their hands tied
      behind them. In a random winter month they get a week of good meals, and are then eaten.

      **Loners.** Now and then a wiser reptilius rejects its tribe's pride, gods and wars. It may
      join outcasts of other kinds in search of adventure and riches.

      ![[every quirk where found-in = reptilius]]
    errata:
      - printed: 12.2 Celsius (10 Fahrenheit)
        used: 10°F (-12.2°C)
        why: >-
          The two printed temperatures differ. They agree if a minus sign was lost. The other
          reading, 12.2°C, is about 54°F.

quirk:
  - name: Bigger
    found-in: Reptilius
    changes: +10 endurance, +10 SV, +2 damage bonus
  - name: Long Legs
    found-in: Reptilius
    changes: +d6 movement
  - name: Warm-Blooded
    found-in: Reptilius
    changes: -2d6 DV, +d3 movement
    besides: As active at night and in the cold as by day
  - name: Four Eyes
    found-in: Reptilius
    changes: +2 initiative
  - name: Four Arms
    found-in: Reptilius
    changes: -5 DV
    besides: Holds one more [[javelin|javelin]], and a shield for the DV
  - name: Long Jaws with Razor Teeth
    found-in: Reptilius
    changes: +10 SV
    damage: 2d6+2 (bite)
    effects:
      - set damage: shown(this.damage)
  - name: Bone Plates
    found-in: Reptilius
    changes: -2d6 DV, -1 movement
  - name: Plates of Shell and Spikes
    found-in: Reptilius
    changes: -(3d6+3) DV, -3 movement
  - name: Huge
    found-in: Reptilius
    changes: +2 movement, +10 SV, +3 damage bonus
    endurance: d20+20
    effects:
      - set endurance: this.endurance
  - name: Massive
    found-in: Reptilius
    changes: +4 movement, +20 SV, +6 damage bonus
    endurance: d20+40
    effects:
      - set endurance: this.endurance
  - name: Wise One
    found-in: Reptilius
    changes: +2d20 intelligence, +d20 willpower

table:
  - name: Reptilius Mutations
    roll: d100
    rows:
      01-16: "[[quirk/bigger]]"
      17-23: "[[quirk/long-legs]]"
      24-27: "Acid spit: once an hour, range 12m, SV 01-60, d4 damage a round for d6 rounds"
      28,29: "[[quirk/warm-blooded]]"
      30-32: "[[quirk/four-eyes]]"
      33-39: "[[quirk/four-arms]]"
      40-46: "Bat wings: flies 12m"
      47-50: "Huge bat wings: flies 22m"
      51-55: "[[quirk/long-jaws-with-razor-teeth]]"
      56-59: "[[quirk/bone-plates]]"
      60-64: "[[quirk/plates-of-shell-and-spikes]]"
      65-67: "Its bite carries type C sleep poison"
      68,69: "Its bite carries type D paralysis poison"
      70-72: "Its bite carries type A death poison"
      73-77: "[[quirk/huge]]"
      78-83: "Spiked tail: an extra attack for d10 damage"
      84-89: "Massive claws: attacks with both claws and its bite, for d10 damage each"
      90-92: "Sickle arms: attacks with both, +10 SV, d12+2 damage each"
      93-96: "Horn: gores with +10 SV for d10 damage"
      97,98: "[[quirk/massive]]"
      99,00: "[[quirk/wise-one]], and {table/wise-one}"
    errata:
      - printed: "Acid spit: SV 0160"
        used: SV 01-60
        why: The hyphen is missing.
      - printed: "Shell and spikes: -3d6+3 DV"
        used: -(3d6+3) DV
        why: The minus covers the whole roll. Read literally, the +3 would weaken the armor.

  - name: Wise One's Mutation
    id: wise-one
    roll: d6
    rows:
      1,2: "[[mind-crush]]"
      3,4: "[[electrical-pulse]]"
      5: "[[stun-ray]]"
      6: "[[mutation/telekinesis]]"
