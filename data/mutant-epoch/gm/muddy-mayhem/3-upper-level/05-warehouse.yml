scene:
  - name: Warehouse Hive
    id: mm-u7
    source: MM-U7
    area: Upper level
    text: |
      The skullocks live crammed into this old warehouse.

      ::: aloud
      You look into a very tall room, 6 meters wide and about 18 long. Four big racks of rusty steel
      make a maze of it. Each has six shelves, and each shelf holds half a dozen tiny nests of
      hides, Elvis T-shirts, cardboard, posters, sticks and bones. Skulls hang over their doorways.
      Shaky ladders climb the racks, and timber walkways link the top two levels.

      Nine meters to the west, a wide steel shutter closes off the room. Flashing lights, deafening
      music and cheers spill through a hand-wide gap beneath it. The other way, a trail a meter wide
      winds through boxes, bottles and old advertising to a freshly dug cave. It bends away to the
      east, and a little daylight shows in it.
      :::

      **If the skullocks are alerted** (the flag [[~flag/alerted]]), defenders spring from dens,
      corners and junk heaps, alone or in small groups. Those behind the shutter are working up a
      battle frenzy, but stay at their posts and send no help.

      **If they are not,** no ambush is waiting, but something may still happen when the party
      enters, stays to loot or heads for the cave. Any gunshot or grenade here warns the whole base:
      set the flag [[~flag/alerted]].

      Suit the number of attacks in a row to the party's strength and health.

      ![[warehouse-events]]

      ![[skullock-mother]]

      ![[skullock-youngster]]

      ![[skullock-shelf-archer]]

      ![[young-skullock-zealot]]

      ![[four-armed-skullock]]

      ## Looting the dens

      A search takes a few minutes. That gives the enemy time to prepare, and the generator and its
      mechanic must be home by dark. Each searcher finds Elvis cards, buttons, pins, pens and
      postcards worth {3d6}sp. One of them also finds something better.

      ![[warehouse-find]]

      While they loot, a patrol may come back from the swamp to the north. It has climbed the
      elevator shaft, and comes out of the hall behind the party.

      ![[warehouse-patrol]]

      ![[skullock-patroller]]

      ![[two-headed-skullock-brute]]

      ## Ways out

      - West, to [[scene/mm-u7a|##]].
      - East, to [[scene/mm-u7b|##]].
    errata:
      - printed: The shutter is “to your right”, and later to the left
        used: The shutter is west and the cave east
        why: The two directions disagree. The compass points are the same throughout.
      - printed: MMU7B
        used: MM-U7B
        why: The hyphen is missing.

table:
  - name: Warehouse Events
    inputs:
      alerted: flag
    roll: if alerted then d6+6 else d12
    rows:
      1,2: |
        **Nobody home.**

        ::: aloud
        You see no defenders, though hide curtains are drawn across several of the high dens, and
        anyone could be behind them.
        :::

        {4 in 6: One curtain flies open. A skullock mother with a baby looks down at you, shuts it
        in terror, and makes no sound.}
      3,4: >-
        **A drunk.** A [[creature/skullock]] sways on a high, sagging walkway with his back to the
        party, one hand on the rack and a wine bottle in the other. He notices nothing. Unless he is
        shot down, he totters into a top den and collapses.
      5,6: |
        **The nursery.**

        ::: aloud
        The place swarms with little skullocks, and with mothers who hold babies instead of weapons.
        They freeze at the sight of you. Then one bolts, and they all scatter, screaming: past your
        knees, up ladders, under racks, east and west.
        :::

        The {6+d4} [[skullock-mother|mothers]] and {3d6+10} [[skullock-youngster|youngsters]] hide
        or run, and fight only if cornered. Some of the smallest squeeze under the shutter and tell
        everyone in [[~scene/mm-u8|##]], so set the flag [[~flag/alerted]]. Others run to
        [[~scene/mm-u11|##]], to hide or to risk the climb down.
      7,8: >-
        **Shooting gallery.** {2d4} [[skullock-shelf-archer|archers]] are ready on the shelves
        above. They aim mostly at the first two people to come out of the hall.
      9,10: >-
        **Crazed young skullocks.** [[young-skullock-zealot|Young zealots]] with pipes and rebar
        burst shrieking from the shelves and the cardboard. The first wave has {d4+3} of them, and
        each later wave d4+3. Choose the number of waves by how many characters are left and how
        hurt they are.
      11: >-
        A [[four-armed-skullock]] with four baseball bats leaps from the top of a rack at a random
        character.
      12: |
        **Madness!** Two things happen at once.

        {warehouse-events(roll = 5)}

        {warehouse-events(roll = 11)}

  - name: Best Find in the Dens
    id: warehouse-find
    roll: d4
    rows:
      1: A [[fragmentation-grenade]], under a grisly pillow
      2: >-
        {3d6} pistol rounds, {3d6} rifle rounds and {3d6} shotgun shells, under a dozen reptilius
        teeth in a cracked plastic box
      3: >-
        A [[ballistic-shield]], hung from the ceiling as a crib. It gives -5 DV (-22 against
        bullets) and -0.5m movement, and rules out two-handed weapons.
      4: >-
        A [[pump-shotgun]] with a full load of 8 shells, under pelts and filthy T-shirts. It has a
        pistol grip, a folding stock, a sling, and a barrel flashlight with {3d6} hours of power.

  - name: Warehouse Patrol
    inputs:
      alerted: flag
    rows:
      - >-
        {if alerted then 4 in 6 else 1 in 6: A [[two-headed-skullock-brute]] arrives at the head of
        {4+d4} [[skullock-patroller|patrollers]]. | No patrol comes.}

creature:
  - name: Skullock Mother
    variant-of: creature/skullock
    dv: 0
    armor: none
    endurance: 5+d12
    movement: 4m
    sv: 01-40
    damage: d8 (knife)
    strength: 16
    agility: 16
    accuracy: 25
    appearing: 6+d4
    weapons: A [[knife]]
    valuables: none
    experience: 5
    morale: Poor
    size: 1.1m tall
    mutations: none
    implants: none
    relics: none
    text: >-
      She lives in the [[scene/mm-u7]] and is expecting a baby. She draws her knife only if
      cornered.

  - name: Skullock Youngster
    variant-of: creature/skullock
    dv: -5
    armor: none
    endurance: 2d6
    movement: 9m
    attacks: 1 club
    sv: 01-40
    damage: d8 (stun)
    traits: [stun-only]
    strength: 9
    agility: 43
    appearing: 3d6+10
    weapons: A club
    valuables: none
    experience: 10
    morale: Poor
    size: 30 to 90cm tall
    weight: 5kg (up to 20kg)
    mutations: none
    implants: none
    relics: none
    text: A child of the [[scene/mm-u7]], who grabs a club only if cornered.

  - name: Skullock Shelf Archer
    variant-of: creature/skullock
    dv: -12 (-30 in half cover; -50 hidden and reloading)
    damage: d12 (arrow; knife d8)
    appearing: 2d4
    weapons: A [[bow]], 20 arrows and a [[knife]]
    mutations: none
    implants: none
    relics: none
    text: >-
      It shoots from the racks of the [[scene/mm-u7]] with half its body showing, then ducks out
      of sight to reload.

  - name: Young Skullock Zealot
    variant-of: creature/skullock
    dv: -5
    armor: none
    endurance: 3d6
    movement: 9m
    attacks: 1 club
    damage: d10 (stun)
    traits: [stun-only]
    strength: 12
    agility: 43
    appearing: d4+3 (in each wave)
    weapons: A pipe or a length of rebar
    valuables: none
    experience: 10
    size: 1.1m tall
    weight: 30kg
    mutations: none
    implants: none
    relics: none
    text: A youth of the [[scene/mm-u7]], eager to impress its elders.

  - name: Four-Armed Skullock
    variant-of: creature/skullock
    dv: -5
    armor: none
    endurance: 38
    movement: 9m
    initiative: +4
    attacks: 4 baseball bats
    damage: d12+4 (stun, each bat)
    traits: [stun-only]
    intelligence: 5
    appearance: 7
    appearing: 1
    weapons: Four baseball bats
    valuables: Four [[relic-baseball-bat|baseball bats]]
    experience: 40
    morale: Excellent
    size: 1.6m tall
    weight: 70kg
    mutations: 4 arms, and 8 eyes all round its head (+3 initiative)
    implants: none
    relics: none
    text: It lurks on top of a rack in the [[scene/mm-u7]].

  - name: Skullock Patroller
    variant-of: creature/skullock
    appearing: 4+d4
    valuables: none
    mutations: none
    implants: none
    relics: none
    text: A regular warrior with a javelin and a knife, who patrols for the [[scene/mm-u7]].

  - name: Two-Headed Skullock Brute
    variant-of: creature/skullock
    dv: -30
    armor: Thick layers of wire, cable, keyboards and computer parts
    endurance: 52
    movement: 4m
    initiative: +2
    attacks: 1 battle axe in two hands
    sv: 01-70
    damage: d20+4
    strength: 44
    agility: 29
    accuracy: 38
    intelligence: 9
    willpower: 60
    perception: 35
    appearance: 7
    appearing: 1
    weapons: A [[~battle-axe]]
    valuables: >-
      A belt pouch with {4d6} gold coins, {d100} silver coins, an [[anti-toxin-injector]] and a gold
      figurine of Elvis Presley worth {300+2d100}sp
    experience: 60
    morale: Excellent
    size: 1.9m tall
    weight: 190kg
    mutations: Great size, and two heads (+1 initiative)
    implants: none
    relics: none
    text: >-
      He leads the patrol in the [[scene/mm-u7]]. If a mental attack or a sniper puts one head
      out of action, the other runs the body. Mention his pouch only if the players say that they
      search the fallen.

item:
  - name: Relic Baseball Bat
    aliases: [Baseball Bat, Baseball Bats]
    value: 50+d20sp
    text: It gives +2 SV and +2 damage. The [[four-armed-skullock]] swings four of them.
