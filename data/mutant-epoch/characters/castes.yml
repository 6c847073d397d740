caste:
  - name: Militia Soldier
    traits: +d6 endurance, +d6 strength, +d6 perception
    skill-rolls: d4+1
    outfitting-die: d12
    coins: "{3d6}sp"
    kit: >-
      Backpack, army boots with tire-tread soles, 6m of rope, torches ({d6}), tinderbox, [[knife]],
      rain poncho, sleeping bag, days of rations ({2d6}), 1 liter waterskin
    text: >-
      A former member of a militia. Skills come from {QSR-7(caste = militia-soldier)}, arms from
      {QSR-22(caste = militia-soldier)} and armor from {QSR-23(caste = militia-soldier)}.

  - name: Nomad
    traits: +d10 agility, +d6 perception
    skill-rolls: d4+1
    outfitting-die: d10
    coins: "{2d6}sp"
    kit: >-
      Bedroll, tent for four, cloak, dust hood, ragged clothes, candles ({d6}), tinderbox, [[knife]],
      days of rations ({2d6}), two canteens holding 2 liters of water in all
    text: >-
      Nomads can find their way by the stars, and ride horses and dogs well. Skills come from
      {QSR-7(caste = nomad)}, arms from {QSR-22(caste = nomad)} and armor from
      {QSR-23(caste = nomad)}.

  - name: Farmer
    traits: +d6 endurance, +d6 strength, +d6 perception
    skill-rolls: d3+1
    outfitting-die: d8
    coins: "{d6}sp"
    kit: >-
      Moth-eaten wool clothes, leather boots, work gloves, days of rations ({d6}), canteen with 1
      liter of water, torches ({d3}), {d6}m of rope, rag poncho, sun hat, [[knife]] {3 in 6: and a
      [[pitchfork]]}
    text: >-
      Farmers are sturdy and used to hard work. Skills come from {QSR-7(caste = farmer)}, arms from
      {QSR-22(caste = farmer)} and armor from {QSR-23(caste = farmer)}.

  - name: Work Slave
    traits: >-
      +d10 strength, +d10 endurance, -d10 intelligence, -d6 perception, -d6 willpower,
      -d10 appearance
    skill-rolls: d3
    outfitting-die: d6
    coins: "{1 in 6: {2d6}sp, stolen from the master | none}"
    kit: >-
      Sandals, torn pants, dirty shirt, patchwork blanket worn as a cloak, sack, old plastic bottle
      with 500ml of puddle water, days of rations ({d3}), a dead rat to eat, stolen [[knife]]
    text: |
      Work slaves were captured in war, kidnapped, taken for debt or born to it. Cruel labor has
      left them strong but scarred. They join an adventure as an employer's property, on loan to
      another owner, or as runaways. Buying their freedom costs {50+d100}sp.

      Skills come from {QSR-7(caste = work-slave)}, arms from {QSR-22(caste = work-slave)} and
      armor from {QSR-23(caste = work-slave)}. A slave does not get the free gear that comes with
      [[knife-fighter]] or [[skill/medic]], and an escaped slave gets no weapon from
      [[weapons-expert]].

table:
  - name: Pre-Game Caste Determination
    id: pre-game-caste
    source: QSR-6
    inputs:
      type: {type: every type, label: Character type}
    roll: d6
    ranges-by: type
    ranges-for: [Mutant, Cyborg, Pure Stock Human]
    rows:
      1 | 1-3 | 1,2: "[[caste/militia-soldier]]"
      2,3 | 4,5 | 3,4: "[[caste/nomad]]"
      4 | 6 | 5: "[[caste/farmer]]"
      5,6 | - | 6: "[[caste/work-slave]]"
    errata:
      - printed: Headings in the order Cyborg, Pure Stock, Mutant
        used: Columns in the order Mutant, Cyborg, Pure Stock
        why: >-
          In the source text the Mutant heading has come loose from the other two. It stands next
          to the Caste heading, so it is read as the first column.
        odds: true

  - name: Skills by Pre-Game Caste
    id: caste-skill
    source: QSR-7
    text: >-
      Roll once for each of the caste's skill rolls. Each result is one point in that skill. Roll a
      second [[~wilderness-survival]] again.
    inputs:
      caste: every caste
    roll: d20
    ranges-by: caste
    ranges-for: [Militia Soldier, Nomad, Farmer, Work Slave]
    rows:
      1-3 | 1-3 | 1-3 | 1-3: "[[skill/brawling]]"
      4-6 | 4-6 | 4-6 | 4,5: "[[skill/climbing]]"
      7 | 7-9 | 7,8 | 6-9: "[[skill/dodge]]"
      8-10 | 10,11 | 9,10 | 10: "[[skill/knife-fighter]]"
      11 | 12,13 | 11,12 | 11: "[[skill/medic]]"
      12 | 14,15 | 13-16 | 12-15: "[[skill/stealth]]"
      13 | 16,17 | 17,18 | 16-19: "[[skill/wilderness-survival]]"
      14-20 | 18-20 | 19,20 | 20: "[[skill/weapons-expert]]"
