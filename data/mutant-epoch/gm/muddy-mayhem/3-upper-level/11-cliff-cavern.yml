scene:
  - name: East Opening to Secret Tunnel
    id: mm-u10
    source: MM-U10
    area: Upper level
    text: |
      The escape tunnel comes out high on the northwest side of the [[scene/mm-u11]]. A plug of
      scrap and rubble hides it, and nobody can see it until a few good kicks open it from inside.

      Characters who were left on watch here, or who doubled back when Kane quit his lair, hear the
      plug being broken. They have time to take cover and aim. Out comes [[person/kane]], pulling
      [[person/sawndraa]], with [[person/krooty]] and [[person/zasher]] behind. They are taken
      wholly by surprise.

      - Any shot that misses Kane or his attendants becomes a shot at Sawndraa, and could easily
        kill her.
      - Kane opens fire with his [[submachine-gun]].
      - On her first turn, Krooty throws a [[fragmentation-grenade]] at a random character.
      - If outmatched, Kane backs into the tunnel with Sawndraa as his shield. Run the standoff as
        you see fit. The party may well hold both ends.

      ## The reptilius horde

      By now, more than 400 [[wadango-reptilius|reptilius]] are heading for the lower entrance and
      climbing the outside of the mound. The party may have seen them on the computer in the lair.
      In a standoff, it hears their war cries. So, in time, does Kane, who may make an offer.

      ::: aloud
      “There's no profit in this quarrel. Let's all ride that line to safety. Keep the generator,
      and this cold-hearted mechanic too. Just let me and my attendants go, and we'll never come
      back to this stinking bog. And if we meet again, I'd like to hire you myself! Is it a deal?”
      :::

      If the party agrees, set the flag [[~flag/truce]]. His attendants ride first, then several
      characters. Next he unties Sawndraa and sends her down, with arrows flying round her. As Kane
      and the last characters leave, {3d6+6} reptilius climb into the opening below, leap at them
      and throw javelins.

      Go to [[scene/mm-s1|##]]. What happens at the bottom is up to you; see
      [[scene/a-deal-with-kane]]. If the characters are 4 or fewer, are wounded, or carry things
      worth stealing, Kane breaks his word. His followers try to rob them and chain them to the oars
      of his barge, as [[scene/prisoners-to-kane]].
    errata:
      - printed: Go to MM-S1A
        used: MM-S1
        why: There is no MM-S1A, and the title given is that of MM-S1.
      - printed: No entry leads here
        used: Linked from MM-U11, and from the end of MM-U8-C
        why: The opening is in that cavern, and the party may double back to it from the lair.

  - name: Cliff Cavern
    id: mm-u11
    source: MM-U11
    area: Upper level
    text: |
      The short east cave ([[scene/mm-u7b|#]]) ends in a round cavern 24m wide, open to the sky
      on the east. In the middle stands a tower of wood and scrap, 4m tall. From it a well-made zip
      line runs to the edge of Square Lake. [[kane]]'s band uses it to winch up freight, and as a quick
      way out.

      A dozen stainless steel trolleys hang on the line. Each has two wheels and handles, but no
      harness or seat. There are also two dozen big buckets on ropes. One long rope lies coiled by
      the tower, tied to a special trolley with a hook, for hauling gear and skullocks up from the
      far shore.

      - If characters are here when Kane flees his lair, go to the hidden
        [[scene/mm-u10|##]].
      - If anyone takes a trolley, go to [[scene/mm-s1|##]].
