scene:
  - name: Upper Floor Elevator Shaft
    id: mm-u1
    source: MM-U1
    area: Upper level
    text: |
      Trouble may be waiting for the first two characters who come up the ladder or the walls of the
      shaft.

      - If the ladder fell, or anything else crashed in the shaft (the flag [[~flag/noisy-climb]]),
        go to [[scene/mm-u1-a|##]].
      - If they climbed quietly, go to [[scene/mm-u1-b|##]].

  - name: Noisy Ascent
    id: mm-u1-a
    source: MM-U1-A
    area: Upper level
    text: |
      The din draws three nosy skullocks, who have been sharing a bottle of wine. They look down
      just as the first two climbers reach the shaky catwalk at the top of the ladder. Even drunk,
      they know an attack when they see one. The lead character rolls initiative against them; they
      have their usual +1.

      ![[skullock-shaft-guard]]

      **The first** throws the bottle at the second climber: SV 01-50, d6 damage. If it hits someone
      without goggles or another face covering, wine and glass blind them for d6 rounds. They fight
      at -40 SV, and each fumble or automatic miss (96-00) becomes a new attack roll against the
      nearest friend.

      The same skullock then kicks at the leader's face: SV 01-50, d6 stun damage. If hit, the
      leader must pass a [[hazard-check|type B agility hazard check]] or fall the whole way down the
      shaft, for 3d6 stun and 3d6 lethal damage.

      **The second** stabs with a [[machete]].

      **The third** runs for the half-open scrap metal doors. If the party lost initiative and does
      not bring him down, he is out of the lobby in the second round. Loud music and far-off cheers
      drown his screams, so he runs to the skullocks who are changing light bulbs in the
      [[scene/mm-u3]]. He comes back with four more, all with machetes, while a fifth goes to
      warn [[person/kane]]: set the flag [[~flag/alerted]].

      Once the guards here are beaten, the party can climb into a lobby 9m wide and 6m deep, shaped
      like the one below. Sacks, barrels, crates and some human belongings line both sides. To
      search them, or to meet the counterattack, go to [[scene/mm-u2|##]].
    notes:
      - This bottle does d6 damage, as printed here. An ordinary [[bottle]] does d8.
    errata:
      - printed: Fumbles and automatic misses are 01-05
        used: 96-00
        why: In the combat rules, 01-05 always hits and 96-00 always misses.
      - printed: Bottle throw SV 0150
        used: 01-50
        why: The hyphen is missing.

  - name: Silent Climb
    id: mm-u1-b
    source: MM-U1-B
    area: Upper level
    text: |
      ::: aloud
      A huge concrete slab caps the shaft, but the elevator door in front of you is open. Past it is
      a three-sided lobby like the one below, 9 meters wide and 6 deep. One electric lamp dangles
      from a hook on an extension cord. The air smells of mildew, sweat and burnt meat.

      Music booms behind a pair of new scrap metal doors. They stand a little open, and through the
      gap you see a dim hall. A dozen meters along it, gray figures are busy with something on the
      ceiling. They have not noticed you. Nobody guards the lobby, though it holds newly made cargo.
      :::

      When the party climbs out, go to [[scene/mm-u2|##]].

  - name: Upper Elevator Lobby
    id: mm-u2
    source: MM-U2
    area: Upper level
    text: |
      No skullocks are in the lobby. Supplies are piled against both walls: stolen wine in barrels
      and bottles, a barrel of salt fish, quivers of arrows, and crates of salt meat, dried fruit,
      spices, beans and grain. Among them lie bloodstained backpacks and pouches, of the kind that
      the characters' own people make.

      ## If the party is under attack

      After a noisy climb ([[~scene/mm-u1-a|#]]), there is no time to search. The party has two
      choices.

      - **Throw the doors open** and shoot at the four
        [[skullock-shaft-guard|skullocks with machetes]] who are coming down the hall, 9m away.
      - **Shut and brace the doors.** Each minute, {d3} more skullocks arrive with bows and blades,
        up to 20 at most. Also each minute, {1 in 12: the doors are smashed | the doors hold}. In
        the broken doorway, two skullocks can fight side by side against one human-sized defender.

      ## Searching the packs

      The packs hold {3d6} torches, {3d6} candles, {d4} tinder boxes, {3d6+10}m of rope in all, {d6}
      [[knife|knives]], rations for {3d6} days, and four treasures.

      ![[lobby-packs]]

      ## Going on

      A long corridor leads west.

      - If the skullocks who work in it have not been warned, go to
        [[scene/mm-u3|##]].
      - If the party has already fought them, set the flag [[~flag/bulb-crew]]. The corridor is
        empty: go to [[scene/mm-u4|##]].
    errata:
      - printed: The hall is empty if the skullocks “did not attack them previously”
        used: The hall is empty if the party has already fought its workers
        why: The sentence contradicts itself. Entry MM-U3 gives the condition clearly.

table:
  - name: Treasure in the Lobby Packs
    id: lobby-packs
    roll: 3d6
    times: 4
    rows:
      3: An [[auto-pistol]] with {d6} rounds in its magazine, under a side flap that is easy to miss
      4: An [[anti-toxin-injector]]
      5: "{2d8} silver coins of the Dominion of Aberratia"
      6: "{d4} gold coins of the Holy Purist Empire, which lies to the east"
      7: An [[~auto-pistol]] magazine that holds {2d6} rounds
      8: An unpainted 28mm pewter figure of Elvis Presley, worth {10+d20}sp
      9: A pack of Elvis Presley playing cards, worth {20+d12}sp
      10: A bottle of fresh beer from Steel Hill Brewing
      11: One rifle round
      12: One pistol cartridge
      13: One shotgun shell
      14: A headlamp with {3d6} minutes of light left in its battery
      15: An outsized Elvis Presley wig, worth {20+d20}sp
      16: A nylon belt pouch with {2d6} shotgun shells, forgotten in a side pocket
      17: An [[~assault-rifle]] magazine that holds {3d6} rounds
      18: A [[fragmentation-grenade]]

creature:
  - name: Skullock Shaft Guard
    variant-of: creature/skullock
    damage: d12+1 (machete; knife d8)
    appearing: 3
    weapons: A [[machete]] or a [[knife]]
    valuables: none
    mutations: none
    implants: none
    relics: none
    text: Drunk, lightly armed and dressed in junk. Met after a [[scene/mm-u1-a]].
