scene:
  - name: West Opening to Secret Tunnel
    id: mm-u9
    source: MM-U9
    area: Upper level
    text: |
      [[person/kane]], his two attendants and [[person/sawndraa]] went this way, and have a good
      lead. If the party follows:

      ::: aloud
      The rough tunnel is one to two meters wide, and never quite two high. It dips, bends round
      great lumps of concrete and climbs over others. Dirty water lies knee deep in the low places.
      You see no side passages.
      :::

      - If the party won the battle within a minute (20 rounds: the flag [[~flag/quick-win]]) and is
        close behind, go to [[scene/mm-u9-a|##]].
      - If, as is more likely, it comes many minutes later, go to
        [[scene/mm-u9-b|##]].

  - name: Grenade Ambush
    id: mm-u9-a
    source: MM-U9-A
    aliases: [U9-A]
    area: Upper level
    text: |
      [[kane]] sees that his robot and his best fighters have failed him. He leaves [[person/krooty]] to
      block the tunnel at its halfway point. She holds up a [[fragmentation-grenade]], hooks a
      finger through the ring and shouts, “Stop, humes, or we all die!”

      She throws it unless the party backs off at once, or attacks and wins initiative. If it goes
      off:

      - Krooty takes d20+10 damage, and the story counts her as dead: set the flag
        [[~flag/krooty-dead]].
      - The blast attacks the first {d4} characters in the single file as they duck: SV 01-60, d10+5
        damage.
      - Falling debris attacks every character: SV 01-50, d8 damage.

      If the party presses on, go to [[scene/mm-u9-b|##]].
    errata:
      - printed: U9-A, with no title
        used: MM-U9-A, Grenade Ambush
        why: The other entries have the prefix and a title.

  - name: View from Escape Tunnel
    id: mm-u9-b
    source: MM-U9-B
    aliases: [U9-B]
    area: Upper level
    text: |
      Nothing happens in the rest of the tunnel, which ends at the [[scene/mm-u11]].

      ::: aloud
      Daylight shows ahead. The two in front look out into a huge cavern dug from packed rubble. Its
      east side is open to the sky, above misty treetops and the bones of old buildings. A scaffold
      of wood and scrap stands in the middle, reaching up toward a shakily propped ceiling 9 meters
      high.

      A thick cable, hung with a dozen handles, runs from the back wall through a winch and out of
      the opening. It slopes over the brown lake to some tree-covered ruins on the far shore. Kane
      is already speeding down it on a trolley. Just ahead of him rides Sawndraa, with her tied
      hands looped through the handles of another.
      :::

      - If [[krooty]] did not confront the party with her grenade, go to
        [[scene/mm-u9-c|##]].
      - If she set it off and died (the flag [[~flag/krooty-dead]]), or was stopped in the tunnel, go to
        [[scene/mm-u9-d|##]].
    errata:
      - printed: U9-B
        used: MM-U9-B
        why: The other entries have the prefix.
      - printed: The cable leaves by an opening in the west side
        used: The east side
        why: This entry, MM-U9-D and MM-U11 all put the opening in the east.

  - name: Krooty and Zasher
    id: mm-u9-c
    source: MM-U9-C
    aliases: [U9-C]
    area: Upper level
    text: |
      One of [[kane]]'s attendants has heard the party coming, and lobs a [[fragmentation-grenade]] at
      the tunnel mouth. The first {d4} characters dive back for cover, so the attack on them is
      weaker than usual: SV 01-60, d12 damage. Part of the opening caves in, and takes {d6+1}
      minutes to clear.

      Meanwhile, Zasher picks up a [[crossbow]] and Krooty readies two trolleys for their escape.
      When the party breaks through:

      ::: aloud
      You push the last rubble aside. Through dust and drifting scraps of plastic, you see a spotted
      skullock on top of the scaffold, 4 meters up, with a crossbow trained on you. A second, small
      one is already racing away down the zip line.
      :::

      Roll initiative. On the line, Krooty gains -20 DV and travels 12m a round.

      ![[person/krooty]]

      ![[person/zasher]]

      Once Zasher is beaten and Krooty has escaped or been shot down, the party sees Kane and his
      hostage vanish among the trees in the far ruins. The village needs [[person/sawndraa]] to run
      its generator and energy fence. The party can abandon her, or send one or more characters
      after her: go to [[scene/mm-s1|##]].
    errata:
      - printed: U9-C
        used: MM-U9-C
        why: The other entries have the prefix.

  - name: Zasher
    id: mm-u9-d
    source: MM-U9-D
    area: Upper level
    text: |
      [[kane]]'s last attendant has just seen him and his prisoner off down the zip line. She turns,
      spots the party and yells, “Help! Humes! Krush, come save the master!”

      ![[person/zasher]]

      If the party has not explored [[~scene/mm-u7b|##]] (the flag [[~flag/east-cave]]),
      [[person/krush]] comes round the far side of the scaffold, 18m away, and attacks.

      If no help comes, Zasher grabs a trolley. She gets away on it if she wins initiative or is
      allowed to go, and gains -20 DV while she rides. If shot down, she drops dozens of meters into
      Square Lake, where scavengers soon gather. If she dies, set the flag [[~flag/zasher-dead]].

      After any fight, the party can look out of the opening in the east wall, which is 18m wide.

      ::: aloud
      Far below and 900 meters off, Kane and his prisoner reach the ground on the east shore. They
      disappear into the trees among the ruins. Nine more trolleys hang ready at the top of the
      scaffold.
      :::

      For anyone who climbs up, takes hold of one and runs off the edge, go to
      [[scene/mm-s1|##]].

person:
  - name: Krooty
    variant-of: creature/skullock
    dv: -5
    armor: none
    endurance: 18
    damage: d20+1 (crossbow; knife d8)
    intelligence: 12
    appearance: 18
    appearing: 1
    weapons: A [[~crossbow]] or a [[knife]]
    valuables: Plastic jewelry worth {100+d100}sp
    weight: 40kg
    mutations: none
    implants: none
    relics: A [[fragmentation-grenade]]
    text: One of the two skullock attendants of [[person/kane]]. She would die for him.

  - name: Zasher
    variant-of: person/krooty
    endurance: 21
    relics: none
    text: The other skullock attendant of [[person/kane]], as devoted as [[person/krooty]].
