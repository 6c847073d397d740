scene:
  - name: Battle for the Iron Rooster
    id: mm-s3
    source: MM-S3
    area: Zip line and barge
    text: |
      ::: aloud
      Catwalk Collette draws her bow and aims east, at the rusty armored barge. It is some 14 meters
      long, with three oars a side and a high rear deck. Kane and his captive are somewhere inside.
      It pulls away from the crooked wharf and swings to port, to head north.

      Then grappling hooks sail out of the bushes on bright yellow ropes and clatter aboard. The
      crew answers with crossbows, and a huge shape on the high deck rakes the bank with an assault
      rifle. Collette's arrow just misses him. She turns to you. “Come, old kind, all together! Help
      us get even, and get away from the liz-boys!” What do you do?
      :::

      The hooks stop the barge and start to haul it in. A low wall above the river and dock gives
      the party cover (-20 DV). When it gets there:

      ::: aloud
      From the crumbling wall, you see Collette's followers at last. There are about ten, so covered
      in grass and moss that they look like walking bushes. Hidden or not, they are falling fast to
      crossbow bolts, and to well-aimed bursts from the big skullock's rifle.
      :::

      ![[iron-rooster]]

      The barge is 12m away, and will soon be against the bank unless the ropes are cut. Three of
      the crew put down their crossbows to cut them. For 2 rounds those three lose their cover and
      have only -12 DV.

      The party and [[person/catwalk-collette]] can shoot from the wall, or rush the barge and climb
      to the rear deck. Glowmax and the rest of his crew have -20 DV from cover. He turns all his
      fire on the characters if they use relic weapons or mutations against the barge, or try to
      board.

      ![[person/glowmax]]

      ![[skullock-barge-crew]]

      [[person/kane]] is in a lower cabin, roping [[person/sawndraa]] to a chair. If nobody has
      boarded, he comes out after {4+d4} minutes. He turns his [[submachine-gun]] on anyone who
      confronts him.

      ## How it ends

      - If the party boards, go to [[scene/mm-s4|##]].
      - If the barge slips the hooks and gets away, its crew is likely to gather {3d6+6} other
        survivors from the mound. Within days they come to Soggy Hearth, to take revenge on the
        characters. For the village, see [[scene/mm-s7|##]].
      - If the characters are captured, go to [[scene/prisoners-to-kane]].

person:
  - name: Glowmax the Terrible
    id: glowmax
    variant-of: creature/skullock
    dv: -12 (-32 in cover)
    endurance: 88
    movement: 4m
    initiative: 0
    attacks: Assault rifle (rate 3) or battle axe in two hands
    sv: 01-80 (assault rifle)
    damage: d20 (each bullet)
    other-attacks:
      - {name: Battle axe, sv: 01-72, damage: d20+14}
    strength: 82 (+10 damage)
    agility: 12
    accuracy: 61 (+6 SV)
    intelligence: 11
    willpower: 92
    perception: 18
    appearance: 4
    appearing: 1
    weapons: An [[~assault-rifle]] and a [[~battle-axe]]
    valuables: >-
      A cleaning kit worth {60+d100}sp, plastic worth {100+d100}sp, stolen jewelry worth
      {200+d100}sp, and grisly trophies that nobody would buy
    experience: 110
    morale: Excellent
    size: 1.8m tall
    weight: 180kg
    mutations: Abnormally huge and hideous
    implants: none
    relics: An [[~assault-rifle]], and a full spare magazine of 30 rounds
    text: >-
      This 4th rank warlord, a half-skullock mutant, is the trusted captain of [[iron-rooster]]. He
      is loyal because [[person/kane]] has brought victories and riches to him and to his family in
      Twisted Wood. His clan is out of favor with the leading families, among them the kin of
      [[person/catwalk-collette]]. He hates her, and will hurt her if he catches her.

creature:
  - name: Skullock Barge Crew
    variant-of: creature/skullock
    dv: -12 (-32 in cover)
    sv: 01-58 (crossbow)
    damage: d20+1 (crossbow)
    other-attacks:
      - {name: Machete, sv: 01-50, damage: d12+1}
      - {name: Knife, sv: 01-50, damage: d8}
    appearing: 4+d6
    weapons: A [[~crossbow]], a [[~machete]] and a [[~knife]]
    valuables: "{3d6}sp"
    mutations: none
    implants: none
    relics: none
    text: >-
      Like most of [[kane]]'s band, the crew of [[iron-rooster]] comes from the lowly, shamed and
      banished clans of the northern tribe. They hoped that he would win them land, wealth and a
      fearsome name. Losing the mound is a bitter blow, and they blame the party, not Kane, for the
      reptilius army.
