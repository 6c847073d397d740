scene:
  - name: Upper Long Hall
    id: mm-u3
    source: MM-U3
    area: Upper level
    text: |
      ::: aloud
      Rock music hits you as you step into a concrete corridor 3 meters wide and 3 high. A man sings
      a love song over guitar and thudding bass. A few amber lamps flicker overhead. On the left, 18
      meters along, is a hollow full of rubble. About 40 meters away, torches light a kind of cave
      where someone seems to be mining. A side passage turns right there.
      :::

      If the four skullocks who work here are gone (the flag [[~flag/bulb-crew]]), the hall is
      empty: go to [[scene/mm-u4|##]]. If the party has kept quiet, or stopped all the guards in
      the lobby, read on.

      ::: aloud
      About fifteen meters ahead, just short of the broken wall, four skullocks are changing a light
      bulb. One is up an aluminum stepladder, fiddling with the crude wiring. One holds the ladder.
      The other two share a bottle and offer advice. The music covers your steps, and none has
      looked this way yet. How close can you get before one does?
      :::

      They are 15m from the lobby doors. A party that holds its fire gets to within {8+d6}m before
      it is seen. Then roll initiative.

      ![[drunken-skullock]]

      Three stand their ground, throw their [[knife|knives]] and close in with [[machete|machetes]].
      The fourth runs off screaming. If he gets round the far corner, 25m away, [[kane]]'s lair is
      warned for the rest of the adventure: set the flag [[~flag/alerted]].

      They leave their bottle behind.

      ![[czar-fiesta-vodka]]

      The party can go on two abreast to the hollow on the left, the [[scene/mm-u4]].

  - name: Upper South Collapsed Hall
    id: mm-u4
    source: MM-U4
    area: Upper level
    text: |
      ::: aloud
      A corridor once ran south from here. Now it ends after 7 meters in a heap of rubble, tubes,
      wires and car parts. Crushed metal men lie half buried in it. Someone has lately taken arms,
      power cells and other pieces from them.
      :::

      There are no guards, and nothing worth taking. The [[scene/mm-u5]] is 20m farther on.

      ## An idea for a later adventure

      If the characters come back after dealing with [[person/kane]], {3d6} hours of digging clears
      the heap. Emergency stairs lead down and west to sealed ruins, rich in relics. More
      [[light-combot|light combots]] guard them, along with turrets like the one on the main level
      ([[~scene/mm-m10-a|#]]).

      An advanced computer there runs a tiny nuclear power plant and watches over a row of frozen
      sleepers: technicians, lawyers, bankers, politicians and famous actors of the old world. They
      are frail, sly and ruthless. They mean to wake and rule Sandbarra and the lands around it, and
      will want hired fighters such as the characters.

creature:
  - name: Drunken Skullock
    variant-of: creature/skullock
    movement: 6m
    initiative: 0
    sv: 01-45
    damage: d12+1 (machete; knife d8)
    agility: 23
    appearing: 4 (3 fight and 1 runs for help)
    weapons: A [[machete]] and a [[knife]]
    valuables: Elvis collectibles worth {3d6}sp
    mutations: none
    implants: none
    relics: none
    text: One of the light bulb crew in the [[scene/mm-u3]].

item:
  - name: Czar Fiesta Vodka
    text: |
      Half a bottle of very strong potato spirit. The label says that it was made in Overpass in
      2359 AD.

      - A mouthful or two makes a character tipsy for an hour: -5 SV and -10 agility.
      - Thrown at something like a wall torch, it bursts into flame. Anyone within 3m may catch fire
        and take d6 damage a round for d6 rounds.
