scene:
  - name: Kane's Lair
    id: mm-u8
    source: MM-U8
    area: Upper level
    text: |
      This is the main clash with Kane's followers, and the hardest part to run. Read it through
      before play. However the party gets in, start here.

      ::: aloud
      The room is 24 meters from north to south and 20 across, under a cracked ceiling at least 9
      meters high. In the southwest corner and along the east side, the walls have given way to
      mountains of rubble, junk and rusted cars. Speakers blast rock and roll, and strobes and
      spotlights dazzle you. Hundreds of hologram fans from the 1950s scream at a hologram stage,
      where a dark-haired man in a suit sings and dances.

      Workbenches and tool trays stand among the crowd. Five benches hold wrecked metal men, many
      without arms or heads. On the sixth, a whole one swings its legs down and stands. A cable runs
      from its back to a smoking, blinking generator, as big as a barrel, by a plastic curtain at
      the rear. Some three dozen cords are plugged into it, and a skullock is topping it up with
      amber fuel.

      Closer to you, more than a dozen unarmed skullock mothers, some bald and some with long white
      hair, scoop up their children in a panic. They dive into holes in the two rubble heaps, where
      their gray skin hides them.

      More than 20 meters away, two silk curtains are tied back from a bedroom. There you glimpse
      Sawndraa, the cyborg mechanic, adopted daughter of Soggy Hearth's headman. With her is her
      captor, Kane the Invincible, in tactical armor, with a submachine gun slung on his back.
      Startled, he pulls on his helmet and goggles and takes one look at you. Then chaos breaks out.
      :::

      The flag [[~flag/alerted]] decides what [[person/kane]] does.

      - If he was warned, go to [[scene/mm-u8-a|##]].
      - If he was not, go to [[scene/mm-u8-b|##]].
    errata:
      - printed: Kane wears riot armor
        used: Tactical armor
        why: His own write-up gives him tactical armor, and his DV is built on it.

  - name: Kane Alerted
    id: mm-u8-a
    source: MM-U8-A
    area: Upper level
    text: |
      [[person/kane]] stays to the last moment, because he wants to see who is spoiling his plans.
      He has not warned the skullocks who cannot fight, hoping that they will draw fire.

      He gives up the generator, but not [[person/sawndraa]]. She has been cut loose from her chair,
      with her hands still wired behind her back. His attendants, [[person/krooty]] and
      [[person/zasher]], hurry her toward the escape tunnel at the rear. Kane looks at each intruder
      until he knows their faces. Then he goes, ordering his warriors to hold the lair, guard the
      generator and strike back.

      The party must get past them before it can follow. Go to [[scene/mm-u8-c|##]].

  - name: Kane Surprised
    id: mm-u8-b
    source: MM-U8-B
    area: Upper level
    text: |
      The party has crept this far unseen, and bursts easily through the shutter.

      ::: aloud
      As the others flee, a skinny skullock in glasses looks up from a computer. At the north end,
      more than 20 meters off, Kane whirls round. He was miming Elvis love songs to Sawndraa. She is
      tied to a metal chair, in a torn black T-shirt, leather overalls and tall boots, with extra
      zip ties on her mechanical right arm. Two skullock attendants in skirts and high heels stand
      by. One has a relic makeup kit, and the other a tray with two glasses of red wine.

      Kane snaps an order and ducks behind his hostage. The three of them lift her, chair and all,
      and shuffle off to the right. Holograms and panicking skullocks block your view for a second,
      and they are gone, by some way out that you cannot see. In their place looms the ancient
      robot, raising the gun on its right arm.
      :::

      Go to [[scene/mm-u8-c|##]].
    errata:
      - printed: No next entry
        used: MM-U8-C
        why: The battle follows on the page, but nothing points to it.

  - name: Battle in the Lair
    id: mm-u8-c
    source: MM-U8-C
    area: Upper level
    text: |
      Kane's defenders are told to drive out all intruders. If they are winning, they chase the
      party out of the mound to finish it in the swamp. If the characters are taken alive, go to
      [[scene/prisoners-to-kane]]. While the fight goes on, [[scene/mm-u8-d|##]].

      ## The combot

      The robot fights first. It stands and fires its [[laser-carbine]] at random characters, and
      uses its spring spike in melee.

      ![[tethered-combot]]

      It will not harm, or even shoot near, a character who carries the [[item/id-card|ID card]]
      from the warehouse loot in [[~scene/mm-m7|#]] (the flag [[~flag/id-card]]).
      The card sends out the signal of its old masters. As a hint, let the players see that the
      robot's aim skips that character, who could stroll round behind it and pull its plug.

      ## The unique skullocks

      Three of these stay hidden until the combot falls, or until the party starts to break and run.
      Roll them, or pick them beforehand. They work as a team, up close and from afar, to buy time
      for Kane to get away with his hostage.

      ![[unique-skullocks]]

      The other three may turn up elsewhere, but only if the party is having it easy: few deaths,
      and most characters above half endurance.

      ![[metal-pincered-skullock]]

      ![[shooter-skullock]]

      ![[shelled-tendril-skullock]]

      ![[crazed-biter-skullock]]

      ![[telekinetic-skullock]]

      ![[mind-masher-skullock]]

      ## After the battle

      If all the defenders fell within a minute, set the flag [[~flag/quick-win]]. The
      survivors may do any of these things, or none.

      ![[after-the-lair-battle]]

      ![[person/nigel]]

      ![[smokey]]

      If anyone looks at the computer:

      ::: aloud
      The screen shows four live pictures. The first is the turret on the floor below. The second
      looks down on Soggy Hearth from a ruined spire across the river. The village still smolders,
      and its people are burying their dead and mending the defenses. The third looks from the top
      of this mound along a cable, which runs down over the square lake to some tree-covered ruins
      at its edge.

      The fourth camera turns slowly over lake and forest, until it reaches the walkway that you
      crossed. Green and yellow lizard folk are pouring along it and wading beside it. They carry
      crude weapons, ladders, a few relic guns and grim trophies on poles. There are four hundred at
      least, and they are coming here!
      :::

      To follow Kane, go to [[scene/mm-u9|##]]. To try to cut him off, go back through the
      [[scene/mm-u7]] toward the [[scene/mm-u10]].

  - name: Kane Flees
    id: mm-u8-d
    source: MM-U8-D
    area: Upper level
    text: |
      During the [[scene/mm-u8-c]], [[person/kane]] slips out by a back tunnel. Two skullocks
      drag the bound [[person/sawndraa]] after him. Let the characters see them go.

      They know the mechanic by sight, since she often comes to Sandbarra for parts and for company
      at the Rafters Pub. She knows every male character whose appearance is over 30, and calls to
      each by name for help.

      If the battle goes badly, Kane plans to hook her to the zip line, push her off, and ride down
      after her to his armored barge at the edge of Square Lake. If no all-clear flag then shows at
      the cliff cave, he knows that the mound and the generator are lost. He has his last followers
      row him deeper into the swamp.

      To give chase, go to [[scene/mm-u9|##]].
    errata:
      - printed: No entry leads here
        used: Linked from MM-U8-C
        why: It takes place during that battle.

table:
  - name: Unique Skullocks
    source: MM-8
    roll: d6
    times: 3
    duplicates: reroll
    rows:
      1: "[[metal-pincered-skullock]]"
      2: "[[shooter-skullock]]"
      3: "[[shelled-tendril-skullock]]"
      4: "[[crazed-biter-skullock]]"
      5: "[[telekinetic-skullock]]"
      6: "[[mind-masher-skullock]]"
    errata:
      - printed: Names such as “Shelled Tendril User” and “Crazed Biter”
        used: One name for each skullock, matched to its stat block by order
        why: The table and the stat blocks name them a little differently.

  - name: After the Lair Battle
    inputs:
      generator: flag
    lookup: Choice
    rows:
      Confront the skullock at the computer: >-
        This is [[person/nigel]]. He is unarmed and terrified, and curls up behind the desk in the
        hope of being ignored. His screen shows four camera views.
      Take the generator: >-
        As the first plugs come out of [[smokey]], the south half of the room goes dark. With the
        machine off and every cord pulled, all lights, music and other systems stop. When it is
        tipped, hot fuel burns the hand of one random character. Set the flag [[~flag/generator]].
      Leave Kane and go back down the shaft: >-
        The aim is to reach Soggy Hearth by dark, without [[~sawndraa]]. {generator: With the generator
        gone, the whole mound is unlit.} Unless someone looked at the computer, what waits outside is a
        surprise. Hundreds of [[wadango-reptilius|reptilius]] are storming up the hill, and {3d12}
        of them shoot arrows as the party reaches the cave mouth. Quick thinkers will back inside.
        They might climb the elevator shaft again and set off the fuel stored in the lower lobby,
        which brings down the shaft and kills dozens of pursuers.
      Follow Kane: Search the rear of the room, and find the [[~scene/mm-u9]].
    notes:
      - In print, these are choices A to D, in this order.

item:
  - name: Smokey the Generator
    id: smokey
    weight: 65kg
    text: >-
      The very advanced, chugging, smoking generator that powers the energy fence of Soggy Hearth.
      It burns ethanol. Carrying it takes two strong characters, who can do nothing else. It stands
      at the rear of [[scene/mm-u8|##]].
