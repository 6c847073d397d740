scene:
  - name: Elevator Lobby
    id: mm-m12
    source: MM-M12
    area: Main level
    text: |
      ::: aloud
      The room is roughly a triangle, with a moldy red carpet and benches on the north and south walls.
      It widens toward two open elevator shafts. The right one is crammed with office furniture, rubble
      and metal. The left one is clear, with a new metal floor and a wooden ladder, but no ropes or
      cables. On your left stand five dented drums. They reek of ethanol, like the fuel back home.
      :::

      ![[fuel-drums]]

      The drums are sealed but give off fumes. A lantern or torch set on one, or a grenade or anything
      fiery going off nearby, starts a fire that ends in an explosion. It fills the long hall, roars up
      the shaft and destroys the ladder. Each character takes 10+d100 damage, and survivors are
      unconscious for 3d20 minutes.

      If they look at the shafts:

      ::: aloud
      The right shaft is a concrete tube 3 meters square. Someone has blocked it on purpose, perhaps to
      keep things from climbing up or down, and there is no way through. The left one is floored with
      new metal sheets and bolted strips of scrap. A smell of rot seeps from under them.

      The ladder is fresh wood, tied with cable and twine. It leans steeply up several floors to a
      narrow scrap catwalk and a dim opening like this one. Above that, a huge fallen slab seals the
      shaft. Cheers, rock and roll and clanging metal echo down. With such a racket, nobody heard you
      come through the door.
      :::

      - They climb: [[scene/mm-m13|##]].
      - They turn back: [[scene/mm-m10|##]].

  - name: Open Elevator Shaft
    id: mm-m13
    source: MM-M13
    area: Main level
    text: |
      Ask who climbs first, and in what order the rest follow. The ladder was built for skullocks, who
      weigh about 50kg. If more than three characters get on it, tell them that the metal floor starts
      to bend.

      With four or five on it, check each round: {1 in 6: the bolts snap and the floor begins to fold |
      the floor holds}.

      **If it folds,** everyone on the ladder makes a [[hazard-check|type C agility hazard check]]. On
      a success they reach the upper floor, leap to the ridged wall, or (if less than halfway up) get
      down and clear. The others plunge {d6} floors with the ladder and take d12 stun and d6 lethal
      damage. They land in foul water, among the bodies of reptilius who raided the mound a week ago.

      The basement levels are yours to design, but may be too dangerous for a hurt party that is short
      of time. Climbing back up the slippery shaft takes ten minutes.

      **Without the ladder,** they need ropes to reach the upper floor. Each makes a
      [[hazard-check|type A strength hazard check]], or falls to the flooded bottom for 2d12 stun and
      2d6 lethal damage.

      At the top, go to [[scene/mm-u1|##]]. After a fallen ladder or any other loud crash, set the
      flag [[~flag/noisy-climb]].

table:
  - name: The Fuel Drums
    id: fuel-drums
    text: What the characters can learn about the drums in [[scene/mm-m12]].
    inputs:
      maria: flag
    rows:
      - >-
        Anyone who can read sees "Steel Hill Spirits and Fuels Co-Op" on them. {maria:
        [[~person/maria]] says that they were cargo on her father's trade raft.}
