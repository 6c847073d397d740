scene:
  - name: West Hall
    id: mm-m3
    source: MM-M3
    area: Main level
    text: |
      ::: aloud
      The hall runs 15 meters due east, under one flickering blue light on the left wall. More cords
      and new wires trail along the floor and ceiling. Loud old-world music thumps out a song about a
      hound dog. At the far end, red, blue and orange lights whirl around a big, dark room.
      :::

      Something may happen when the characters are halfway along.

      ![[west-hall-events]]

      ![[creature/tentacled-dog]]

      ![[person/bobbola]]

      The hall ends at a steel door. Bright metal on its lock and hinges shows that it was broken open
      not long ago. Go to [[scene/mm-m4|##]].

table:
  - name: West Hall Events
    chance: 3 in 6
    otherwise: Nothing happens.
    roll: d6
    rows:
      1,2: |
        The floor gives way under the heaviest character, who rolls d100. On a roll no higher than
        their agility, they sink only to the waist and catch hold of the rebar. Otherwise they drop 6m
        onto rubble in a sealed, half-buried room. The fall attacks at SV 01-60, for d20 stun and d10
        lethal damage. Friends can haul them up by rope in {d6} minutes (a minute is 20 rounds).

        All the doors below are buried. A search there finds bright plastic worth {3d6}sp, an
        [[anti-toxin-injector]] and {d4} standard pistol rounds.
      3,4: >-
        A [[creature/tentacled-dog]], back from roaming the mound, has followed the characters' scent.
        It snarls and charges from the bend, 6m away. Gunfire or other loud attacks alert anyone in
        [[~scene/mm-m4|the grand lobby]].
      5,6: |
        ::: aloud
        A gray, skull-faced figure staggers around the corner with a nearly empty wine bottle. He props
        himself on the wall and squints at you. He does not shout, or reach for his machete. "Who let
        humes in? Youz Kane's new fighters?"
        :::

        [[person/bobbola]] grins, offers the bottle to the first character, and then remembers to ask
        for the password. It is "Jail Bird Rock". Given that, he lets them by and goes out to sleep all
        day under a tree on the mound. Given anything else, he throws the bottle at the nearest
        character and, if he can, runs back the way he came, screaming "Intruders!"

creature:
  - name: Tentacled Dog
    variant-of: creature/mutant-dog
    attacks: 2 (bite and tentacle)
    appearing: 1
    mutations: A bladed tentacle on its back
    implants: none
    text: >-
      It tracks the characters to [[scene/mm-m3]]. The tentacle counts as a second bite, and can strike
      behind the dog or up to 4m away.

person:
  - name: Bobbola
    variant-of: creature/skullock
    endurance: 21
    movement: 5m
    initiative: -2
    sv: 01-40
    damage: d12+1 (machete)
    agility: 12 (33 when sober)
    intelligence: 5
    appearance: 8
    weapons: "[[weapon/machete]]"
    mutations: none
    implants: none
    relics: none
    text: >-
      A skullock in [[scene/mm-m3]], drunk on stolen wine and easy to overcome. He takes the characters
      for mercenaries hired by [[kane]].
