scene:
  - name: North Hall
    id: mm-m6
    source: MM-M6
    area: Main level
    text: |
      ::: aloud
      A rough door of rusty chain link, newly fitted and held by a simple latch, closes off a dark
      passage to the north. The passage is 3 meters wide and high and 20 long, cracked, and strewn with
      rubble and the freshly chewed bones of big fish and small humanoids. Your lights pick out a heavy
      iron door, braced with steel. Blue light shines under it.
      :::

      - They go up to the door: [[scene/mm-m7|##]].
      - They turn back: [[scene/mm-m4|##]].

  - name: Collapsed North Room
    id: mm-m7
    source: MM-M7
    area: Main level
    text: |
      ::: aloud
      The door is closed and barred. Faint blue light flickers in the centimeter of space below it. A
      shadow crosses the light: something is shut in there. What do you do?
      :::

      They are free to walk away. The bar weighs 20kg. Anyone with strength over 20 can set it aside
      without a sound. Anyone else makes a [[hazard-check|type D strength hazard check]], or drops it
      on their foot for d3 damage.

      ::: aloud
      This old storeroom is 21 meters from east to west. Rubble fills its back half, 9 meters in. A row
      of lights on the cracked ceiling, 5 meters up, leaves much of it in shadow. Four metal racks are
      piled with plastic drums, crates and crumbling boxes. Bubble wrap, packing foam and the bones of
      fish and small, toothy humanoids cover the floor.

      Something growls. Four burly mutant pit bulls come out from the racks, drooling. They tilt their
      twisted heads, whine a little and step closer.
      :::

      This is the kennel, where [[kane]] gets rid of those who disobey him or side with
      [[catwalk-collette]]. The dogs see armed strangers, and leap.

      Quick thinkers can jump back, slam the door and bar it. Whoever first suggests this rolls 20+d20,
      and succeeds on a total no higher than their agility. Otherwise the dogs burst through into melee.

      ![[creature/brown-and-white-dog]]

      ![[creature/black-and-white-dog]]

      ![[creature/black-dog]]

      ![[creature/bone-plated-dog]]

      With the dogs beaten, the characters can spend time looting. Others have been through the room,
      but carelessly, so each searcher finds something.

      ![[warehouse-loot]]

      The way out is by [[scene/mm-m6|the north hall]] to [[scene/mm-m4|##]].

table:
  - name: Warehouse Loot
    source: MM-5
    formerly: [procedure/loot-for-the-party]
    text: Roll once for each character who searches. No two find the same thing.
    inputs:
      party: {type: party of character, max: 20}
    roll: d20
    times: party
    duplicates: reroll
    rows:
      1: >-
        A small, locked iron box. Broken open, it holds faded bank papers, starship tickets to an
        off-world colony, and a fully loaded [[auto-pistol]] with a spare 20-round magazine and a nylon
        holster that hides under the arm.
      2: A tube of {3d6} old one-ounce silver buffalo coins, worth 5sp each
      3: >-
        A solar e-reader with {400+d1000} old fantasy and science fiction books, worth {300+d100}sp
      4: An [[anti-toxin-injector]]
      5: An [[item/id-card]] with an auto-response chip. Set the flag [[~flag/id-card]].
      6: A bright pink solar calculator, worth {30+2d20}sp
      7: A drained power cell
      8: One rifle cartridge
      9: >-
        A 30cm bronze statue of Elvis Presley with a guitar. An ignorant buyer in Sandbarra pays
        {20+d20}sp. One who knows it, in a big town like Overpass or Steel Hill, pays {300+d100}sp.
      10: One shotgun shell
      11: A box of {3d6} hand-painted Elvis action figures, 10cm tall and worth 20sp each
      12: One pistol cartridge
      13: A case of {6d6} packs of Elvis chewing gum, worth 5sp each
      14: >-
        An airtight case of {200+d100} folded color brochures about Elvis Presley, worth 1sp each back
        home
      15: A [[armor/tasseled-leather-jacket]]
      16: A magazine for an [[~auto-pistol]], with {d20} rounds
      17: A box of {3d6} black nylon Elvis wigs, worth 20+d20sp each
      18: >-
        A sealed stack of {3d6} mini disks of all Elvis Presley's music and films. Each sells for
        20+d20sp in a big town such as Steel Hill, but only d12sp in Sandbarra.
      19: A magazine for an [[~assault-rifle]], with {3d10} rounds
      20: A [[fragmentation-grenade]]

creature:
  - name: Brown and White Dog
    variant-of: creature/mutant-dog
    endurance: 62
    appearing: 1
    mutations: "[[~mutation/body-disproportion]] (more endurance)"
    implants: none
    text: One of [[kane]]'s four pit bulls in [[scene/mm-m7]].

  - name: Black and White Dog
    variant-of: creature/mutant-dog
    endurance: 23
    appearing: 1
    mutations: "[[~mutation/body-regeneration]] (heals 1 endurance a round)"
    implants: none
    text: One of [[kane]]'s four pit bulls in [[scene/mm-m7]].

  - name: Black Dog
    variant-of: creature/mutant-dog
    endurance: 21
    other-attacks:
      - {name: Tendrils, sv: 01-70, damage: d12 (stun), traits: [stun-only]}
    appearing: 1
    mutations: "[[~mutation/paralysis-tendrils]] (4 tendrils, 3m long)"
    implants: none
    text: One of [[kane]]'s four pit bulls in [[scene/mm-m7]].

  - name: Bone-plated Dog
    variant-of: creature/mutant-dog
    dv: -30 (shell)
    endurance: 25
    movement: 8m
    appearing: 1
    mutations: "[[~mutation/shell]]"
    implants: none
    text: One of [[kane]]'s four pit bulls in [[scene/mm-m7]].

armor:
  - name: Tasseled Leather Jacket
    worn: Body
    dv: -5
    movement: -0.25m
    cost: 50+d100sp (if sold)
    layered: yes
    text: It is white, and glitters with fake jewels. It can be worn over other armor.

item:
  - name: ID Card
    text: >-
      Its chip answers identity checks by itself. The [[light-combot]] in [[scene/mm-u8-c]] will not
      shoot or otherwise harm whoever carries it.
