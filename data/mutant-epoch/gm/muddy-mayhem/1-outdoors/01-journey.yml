scene:
  - name: Events During the Journey
    id: mm-1
    source: MM-1
    area: Outdoors
    text: |
      The raft leaves the main river and turns north up a narrow stream, on its way east into Bitter
      Bog. These events set the mood and give a sense of time and distance. Roll or pick one or two,
      or use them all. For a quicker game, skip to [[scene/mm-2|the arrival at Soggy Hearth]].

      ![[journey-events]]

      ![[creature/pig-hunting-garnock]]

      ![[creature/reptilius-ambusher]]

      ![[creature/blue-reptilius-archer]]

      The journey ends at [[scene/mm-2|##]].

table:
  - name: Events after Leaving Sandbarra
    id: journey-events
    roll: d10
    rows:
      1: |
        ::: aloud
        You dock at a new, nameless village in a wide stretch of muddy water. Huts of sticks and
        scrap cling to mossy concrete slabs, up a shaky stair from the only dock. About a hundred
        grim locals in fish-scale ponchos look on, most of them mutants covered in sores. They let
        nobody land. Their huge headman, with two heads, many arms and a coat of spines, trades a
        bundle of rare pelts for five hogs. His people keep bows and spears close, and look at you as
        hungrily as at the pigs.
        :::
      2: |
        ::: aloud
        A half-sunk rowboat drifts by, of the kind that your people build. It bristles with arrows
        and is streaked with fresh blood. "Wadango lizard folk," says Gus. Oliver spits. "No, master,
        skullock arrows. They must be new here, as the reptilius won't put up with them. That's Jack
        Stroth's boat. He's been gone a week, but the blood is fresh."
        :::
      3: |
        ::: aloud
        A canoe comes toward you, slowly and then at full speed. You know the two shaggy old hunters
        in it, who wear leather and plastic and know these waters well. [[~person/jax]] has a small
        twin's head on his chest. [[~person/pollard]] is a pure stock with wild red hair and a pump
        shotgun. They pull up, grinning. "Are we glad to see you!" says Jax. "Somebody shot at us
        five kilometers back, and we saw peskies on the bank. Turn around and have a beer with us."
        Gus rises from his pillows, chins wobbling. "Later, if you're paying. We have hogs to sell
        and a cargo waiting in Steel Hill. Thanks for the warning, and safe travels."
        :::
      4: |
        ::: aloud
        Branches snap on your right, something howls, and even the pigs turn to look. A huge olive
        green shape, studded with bone, is crashing through the thicket toward the 4 meter wide
        stream. "Garnock!" shouts Oliver. "Make for the far bank! Push or die!" Gus aims a rusty
        automatic pistol with shaking hands.
        :::

        If the characters pole hard, they reach wider water and round a bend without getting a good
        look at it. If they refuse, the [[creature/pig-hunting-garnock]] clubs them one by one with a
        steel beam. Once everyone is dead or knocked out, it eats two pigs and leads the rest to its
        lair on a line.
      5: |
        ::: aloud
        A big mutant alligator basks on a mossy heap of concrete and rusted self-driving cars. Little
        birds pick its teeth. Three half-eaten bodies float nearby, gray, bald and skull-faced. One
        was killed by a dark arrow with red feathers. "A reptilius shot that," says Oliver. "They
        hate skullocks no less than us. Stay sharp."
        :::
      6: |
        ::: aloud
        To starboard, hunched lizard folk keep pace with you under cover, a dozen meters from the
        water. They are shorter than a man and have tails, and carry bows, javelins and spiked clubs.
        They seem only to be watching. In half an hour you count four dozen or more, then lose them
        among pillars of ruined concrete.
        :::

        {66%: More lie in wait. With a hiss and a war cry, {6+d6} green and brown
        [[creature/reptilius-ambusher|reptilius]] rise from both banks, {3d6}m away to starboard and
        {4d6}m to port. Each shoots one arrow and runs off shrieking. Each character gets one shot
        back before they vanish. | No ambush follows.}
      7: |
        ::: aloud
        "Hi, Gus! Over here!" Ten meters off, a heap of weeds stands up and pushes back its hood. It
        is [[~person/drena]], the hermit and healer who visits town about once a month and sells
        mushrooms, herbs and oddities to the medic. She looks thirty-five, though some say that she
        has cured aging and is past a hundred and fifty. Gossip makes her Oliver's sweetheart. Gus
        offers her a ride to Soggy Hearth. "No, I like it better alone," she says. "But two weeks
        ago I saw skullocks come down from the north. They had an armored barge, rafts in tow and
        good relics, and they were well led. Don't hang about. See you at home. You too, Oliver."
        :::
      8: |
        ::: aloud
        A fallen log blocks the stream. Gus picks four of you to take axes and chop through it. "Be
        quick, before we're trapped! Anything could be watching from those bushes."
        :::

        Choose the four at random. {4 in 6: The tree was felled as a trap. {4+d4}
        [[creature/blue-reptilius-archer|blue, spiky reptilius]] shoot at the four from cover (-20
        DV), and will not come out to fight hand to hand. It takes {d6} more rounds to cut the log,
        and then the raft can escape before others arrive. | Nobody attacks.}
      9: |
        ::: aloud
        A village where Gus meant to trade stands gray and silent on its stilts in a wide lagoon.
        There are no boats, no smoke, no children, no dogs. "What happened here?" asks Gus. Oliver
        shrugs and steers away. "They've left, and lately, or we'd have heard. Best keep clear. We
        aren't diggers, Rangers or heroes, and dead folk don't buy pigs." Gus waves you forward. "To
        Soggy Hearth, then, and profit."
        :::
      10: |
        ::: aloud
        A young hunter with a shaved head drifts up to your ramp, clinging to a log with an arrow in
        his shoulder. "Pull him in!" cries Gus. "That's [[~person/mathews]]. He owes me money!"
        You prop him against the hog pen. "Skullocks," he gasps. "This side of Soggy Hearth. They
        got Dave, in our canoe, with a chainsaw. I dived. Five rafts of them. Warn the village..."
        He coughs and faints, close to death. Gus turns to Oliver. "The river forks at Soggy Hearth.
        At any sign of trouble, we go around. If all's quiet, we dock, pass on the warning, sell
        some hogs and go."
        :::

creature:
  - name: Pig-hunting Garnock
    variant-of: creature/garnock
    appearing: 1
    mutations: none
    text: It craves the pigs on the raft in [[scene/mm-1]].

  - name: Wadango Reptilius
    variant-of: creature/reptilius
    attacks: bow, bite or hand weapon
    damage: d12 (arrow, club or spear; bite d6)
    mutations: none
    relics: none
    text: The lizard folk of the swamp around Soggy Hearth. They prey on humans and skullocks alike.
    notes:
      - >-
        The adventure prints a d6 bite and a d12 club. The [[creature/reptilius]] listing has a d10
        bite, and the [[weapon/club]] does d10.

  - name: Reptilius Ambusher
    variant-of: creature/wadango-reptilius
    appearing: 6+d6
    text: These green and brown archers shoot once at the raft in [[scene/mm-1]], and run.

  - name: Blue Reptilius Archer
    variant-of: creature/wadango-reptilius
    appearing: 4+d4
    text: These spiky archers watch the fallen log in [[scene/mm-1]]. Cover gives them a further -20 DV.

person:
  - name: Jax
    text: >-
      A shaggy old hunter who knows the backwaters well. He is a mutant, with a small twin's head on
      his chest, and shares a canoe with [[person/pollard]] in [[scene/mm-1]].

  - name: Pollard
    text: >-
      A shaggy old pure stock hunter with wild red hair and a [[pump-shotgun]]. He shares a canoe
      with [[person/jax]] in [[scene/mm-1]].

  - name: Drena
    text: >-
      A hermit and healer of the swamp, who goes about disguised as a heap of weeds. Some say that
      she is over 150, though she looks 35, and that she is the sweetheart of [[oliver]]. She warns
      the crew of skullocks in [[scene/mm-1]].

  - name: Mathews
    text: >-
      A young hunter who owes [[boss-gus]] money. He is pulled from the stream in [[scene/mm-1]],
      dying of an arrow wound, with news of five rafts of skullocks.
