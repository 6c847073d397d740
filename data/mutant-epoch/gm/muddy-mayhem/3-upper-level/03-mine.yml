scene:
  - name: Mining Operation
    id: mm-u5
    source: MM-U5
    area: Upper level
    text: |
      ::: aloud
      A round space 9 meters across has been dug out of the crushed ruins. Torches jammed into the
      concrete light up two wheelbarrows, five picks and four shovels. Half a dozen deep cracks lead
      off it, each as wide as a man. Four ragged men step out of them, dirty, unshaven, cut and
      bruised. They grip their pickaxes and gape at you as though you were ghosts.
      :::

      What happens next depends on whether [[person/maria]], from the karaoke bar
      ([[~scene/mm-m9|#]]), is still with the party.

      ![[meeting-the-miners]]

      Once they know why the party has come, the men beg to be unchained so that they can take
      revenge on [[person/kane]] and his thugs. If freed, each takes a [[crowbar|pipe]] in both
      hands and follows the party: set the flag [[~flag/miners]].

      If asked about their work, they say that Kane makes them enlarge his base and dig for military
      relics and robot parts. Now that he has power, one skilled technician could build him many
      robots. They have not seen one that works.

      If asked about Kane, or about what lies to the north, roll or pick one or more replies.

      ![[miner-replies]]

      All four are pure stock commoners.

      ![[person/drane]]

      ![[person/peelo]]

      ![[person/kritch]]

      ![[person/mazz]]

      The mine holds nothing of value. Go on to [[scene/mm-u6|##]].

table:
  - name: Meeting the Miners
    inputs:
      maria: flag
    rows:
      - >-
        {maria: Maria knows them at once. One is her father, [[~person/mazz]], and the rest crewed
        her family's rafts. | The men lower their picks and stumble forward, until the chains on
        their ankles stop them a meter from their holes. A heavy man with gray in his beard asks who
        you are.}

  - name: Replies of the Miners
    id: miner-replies
    roll: d6
    rows:
      1,2: |
        ::: aloud
        A wild-looking man with a split lip and missing teeth shakes his head. “We were never taken
        past this spot. Some days back they led two younger men away, to a feast, they said. They
        beat us and leave us chained in the dirt. I'll hunt skullocks for as long as I live. Arm me,
        and I'll go in front!”
        :::

        This is [[~person/mazz]]. If asked about numbers, he guesses at a dozen or more, some with
        relics, some mutants and some cyborgs.
      3,4: |
        ::: aloud
        A man with an eye patch and a bushy, graying beard spits. “Kane took my eye for disobeying
        him. Nobody crueler ever lived, and his skullocks eat one of us every day. You'd be mad to
        go on. He has more than a dozen, with guns, mutations and machine parts, and who knows what
        else now that the power is on. If you must go, let us lead. We'll have our revenge, and
        maybe clear you a shot at him. Give me that pipe!”
        :::
      5,6: |
        ::: aloud
        A thin, scarred man with a long white goatee points north. “They take one of us up there
        each day, and none comes back. Kane lives there with his most trusted, fourteen at least.
        One is a cyborg with a shotgun for an arm. One is a mutant who makes your head feel ready to
        burst. They've only just got the colored lights and this dreadful music going. We heard a
        metal man stamping about past the north hall, too. The skullocks say he'll wipe out the
        lizard army. Pass me a pipe, and I'll smash that generator and get some quiet.”
        :::

person:
  - name: Drane
    dv: -3 (leather rags)
    endurance: 18
    movement: 5.75m
    initiative: 0
    attacks: 1 pipe in two hands
    sv: 01-53
    damage: d10+4
    strength: 28
    agility: 21
    accuracy: 24
    intelligence: 16
    willpower: 42
    perception: 28
    valuables: none
    experience: 12
    morale: Average
    size: 1.5m
    weight: 68kg
    text: The bald prisoner in the [[scene/mm-u5]].
    errata:
      - printed: SV 0153
        used: 01-53
        why: The hyphen is missing.

  - name: Peelo
    dv: -3 (furs or skins)
    endurance: 32
    movement: 5.75m
    initiative: 0
    attacks: 1 club in two hands
    sv: 01-53
    damage: d12+6
    strength: 38 (+2 damage)
    agility: 28
    accuracy: 26
    intelligence: 24
    willpower: 38
    perception: 19
    valuables: none
    experience: 20
    morale: Excellent
    size: 1.8m
    weight: 90kg
    text: The prisoner with the white goatee in the [[scene/mm-u5]].
    notes:
      - His club rolls a d12, as printed here. An ordinary [[club]] rolls a d10.
    errata:
      - printed: WL 380
        used: Willpower 38
        why: It is about ten times the score of anyone like him.

  - name: Kritch
    dv: -3 (rags)
    endurance: 26
    movement: 5.75m
    initiative: -2 (one eye)
    attacks: 1 pipe in two hands
    sv: 01-53
    damage: d10+4
    strength: 27
    agility: 16
    accuracy: 21
    intelligence: 31
    willpower: 26
    perception: 14
    valuables: none
    experience: 12
    morale: Average
    size: 1.7m
    weight: 72kg
    text: The one-eyed prisoner in the [[scene/mm-u5]].

  - name: Mazz
    dv: -3 (furs or skins)
    endurance: 42
    movement: 5.75m
    initiative: +1
    attacks: 1 pipe in two hands
    sv: 01-61
    damage: d10+12
    strength: 66 (+8 damage)
    agility: 34
    accuracy: 64 (+8 SV)
    intelligence: 26
    willpower: 53
    perception: 52 (+1 initiative)
    valuables: none
    experience: 32
    morale: Excellent
    size: 2.1m
    weight: 103kg
    text: "[[person/maria]]'s father, a prisoner in the [[scene/mm-u5]]."
    notes:
      - His +8 SV and its total are as printed. On [[QSR-4]], accuracy 64 gives +6.
