scene:
  - name: Entrance Cavern
    id: mm-m1
    source: MM-M1
    area: Main level
    text: |
      ::: aloud
      The path zigzags up the west side of the mound and ends among sheer concrete walls. Ahead is a
      screen of woven wire, easy to open. Fish bones and a dozen or more newly killed giant mosquitoes
      lie on either side. Behind the screen, a round tunnel about 2 meters wide slopes down into the
      dark, through crushed concrete, steel, pipes and wires. The junk is centuries old, but the
      digging is new. There is no moss, dust or cobweb here.
      :::

      If the characters got past [[~scene/mm-27|the snipers]] quietly and made no loud attacks, nobody
      is here. The guards are lounging in [[scene/mm-m2|the guard room]].

      If there was gunfire or other loud noise in the swamp, set the flag [[~flag/entrance-alerted]].
      The guards have watched the characters climb, and wait in the shadows 3m inside. The ambush adds
      +4 to their usual +1, so they roll d10+5 for initiative.

      ![[entrance-guardian]]

      ![[creature/skullock-with-shotgun]]

      ![[creature/two-headed-guard-dog]]

      ![[creature/entrance-archer]]

      ![[creature/six-armed-skullock]]

      With any guards out of the way, the characters can follow the 24m passage.

      ::: aloud
      The rough tunnel becomes an ancient concrete corridor, 3 meters wide and high, that runs 6 meters
      east. Dried mud, fish bones and faded scraps of paper litter its shredded carpet. One bulb,
      lately fixed in a crack overhead, draws power from new extension cords that come from around the
      corner. Straight ahead is a door of frosted glass. The hall also turns right, to the south.
      :::

      - The glass door: [[scene/mm-m2|##]].
      - The hall goes 6m south, then 15m east to a rusty, smashed security door:
        [[scene/mm-m3|##]].

  - name: Guard Room
    id: mm-m2
    source: MM-M2
    area: Main level
    text: |
      ::: aloud
      The frosted door is smeared with rust, mold and small handprints of mud, grease and dried blood.
      A dim purple light and the flicker of a little fire show through it. Nothing else moves.
      :::

      It is not locked. If they open it:

      ::: aloud
      The room is 6 meters deep and 9 wide, and full of old office furniture, broken monitors,
      keyboards and little black cups. A smashed printer lies in one corner under cobwebs, dust and
      fish bones. In another, ragged chairs surround a fire in a steel barrel, whose pipe goes up
      through a crack. Big blue bins hold its fuel: faded papers, brochures and small stubs. An orange
      cord runs up the far wall to a bare purple bulb.
      :::

      If the guards were not alerted and waiting in [[~scene/mm-m1|the entrance]], they are here, with
      their backs turned. They lose the initiative, and attacks on them gain +40 SV in the first round.

      ![[entrance-guardian]]

      A search finds:

      - Plastic trinkets worth {3d20}sp.
      - {d6} fresh mutant fish, and {d4} rats roasting on sticks.
      - {3d6} pens and pencils, worth 5sp each.
      - A 30cm statue, worth {300+d100}sp, of a dark-haired ancient god in white, with sunglasses and a
        silver communicator. Its little plaque says ELVIS.

      The computers are past repair. The brochures and stubs show the same man. Anyone who can read
      learns that the stubs are tickets to the Elvis Presley Theme Park.

      Back in the corridor, the way leads south to [[scene/mm-m3|##]].

table:
  - name: Entrance Guardian
    source: MM-4
    inputs:
      entrance-alerted: flag
    roll: d6
    plus: >-
      {entrance-alerted: They wait in ambush in the entrance cavern, with initiative d10+5. | They are
      in the guard room, off guard. They lose the initiative, and attacks on them gain +40 SV in the
      first round.}
    rows:
      1,2: >-
        A [[creature/skullock-with-shotgun]], loaded with {d8} shells, and his pet
        [[creature/two-headed-guard-dog]].
      3,4: >-
        Three [[creature/entrance-archer|skullock archers]]. They shoot at the first two people to look
        in, then drop their bows and charge with machetes.
      5,6: A huge, hunched [[creature/six-armed-skullock]] with six machetes.

creature:
  - name: Skullock with Shotgun
    variant-of: creature/skullock
    endurance: 26
    attacks: shotgun or knife
    sv: 01-70 (shotgun)
    damage: 3d10 (shotgun)
    other-attacks:
      - {name: Knife, sv: 01-50, damage: d8}
    intelligence: 12
    appearance: 9
    appearing: 1
    weapons: "[[~pump-shotgun]] and [[~weapon/knife]]"
    experience: 30
    size: 1.4m tall
    weight: 60kg
    mutations: none
    implants: none
    relics: A [[~pump-shotgun]] with {d8} shells
    text: One of the possible guards in [[scene/mm-m1]] or [[scene/mm-m2]].
    errata:
      - printed: SV 0170
        used: 01-70
        why: The hyphen is missing.

  - name: Two-headed Guard Dog
    variant-of: creature/mutant-dog
    endurance: 24
    attacks: 2 bites
    damage: d12 (each)
    appearing: 1
    mutations: Two heads
    implants: none
    text: The pet of the [[creature/skullock-with-shotgun]].

  - name: Entrance Archer
    variant-of: creature/skullock
    endurance: 18 (the other two have 22 and 28)
    attacks: bow or machete
    damage: d12 (bow; machete d12+1)
    appearing: 3
    weapons: "[[weapon/bow]] and [[weapon/machete]]"
    mutations: none
    implants: none
    relics: none
    text: Three skullocks who may be on guard in [[scene/mm-m1]] or [[scene/mm-m2]].

  - name: Six-armed Skullock
    variant-of: creature/skullock
    dv: -30
    armor: Shell
    endurance: 55
    movement: 4m
    attacks: 6 machetes
    sv: 01-60
    damage: d12+1 (each)
    appearing: 1
    weapons: "Six [[~weapon/machete|machetes]]"
    valuables: >-
      A pouch with {3d6} silver coins from the Dominion of Aberratia, a sealed bottle of Overpass
      Vodka, {3d6} standard pistol rounds and an [[anti-toxin-injector]]
    mutations: "[[~mutation/multi-arm|Six arms]], ambidextrous, [[~mutation/shell]]"
    implants: none
    relics: none
    text: A bone-plated brute who may be on guard in [[scene/mm-m1]] or [[scene/mm-m2]].
