scene:
  - name: Freak Out and Run in Panic
    id: mm-s5
    source: MM-S5
    aliases: [S5]
    area: Zip line and barge
    text: |
      The fighting is at the north end of the ruins. If the party runs from it:

      ::: aloud
      You hurry south along the raised, broken footing of some giant building. After a few dozen
      meters, the land to the east opens into shrubs and water holes. Mist and greenery hide how far
      the dry ground goes. Trees, moss and fog muffle the gunfire and war cries, until the battle
      seems far away.
      :::

      After {3d6+20}m, the party spots {3d6+10} reptilius, 50m to the south. They are advancing
      slowly in a line 20m wide, half with bows and half with crude spears. They have not seen the
      characters yet.

      ![[wadango-reptilius]]

      The point is to show the players that running is a poor plan. They could swim the river south
      of the barge, and find patches of soggy ground for many kilometers. But night is coming, and
      their wounds will soon draw its hunters. Without the generator, and perhaps
      [[person/sawndraa]] too, Soggy Hearth is probably doomed.

      - If they turn back, go to [[scene/mm-s3|##]].
      - For what becomes of the village, see [[scene/mm-s7|##]].
    errata:
      - printed: S5
        used: MM-S5
        why: The other entries have the prefix.

  - name: Post Barge Battle Follow Up
    id: mm-s6
    source: MM-S6
    area: Zip line and barge
    text: |
      The barge is taken, the oar deck is in uproar, and [[wadango-reptilius|reptilius]] are
      arriving all along the bank. Collette's surviving followers scramble aboard and take cover.
      They load crossbows and hand them up for the characters to fire.

      If the flag [[~flag/nigel-escaped]] is set, [[person/nigel]] may be hiding aboard with a pistol.

      With six rowers at work and someone at the rudder, [[iron-rooster]] can head north or east,
      away from the arrows and javelins.

      **If [[person/sawndraa]] is alive** and fit to steer, she gives directions.

      ::: aloud
      “Follow the east channel for four kilometers. Pass the first three side rivers: they end in
      flesh-eating weeds, and nobody gets out. The fourth runs south, straight to Soggy Hearth.”
      :::

      **If she is dead** (the flag [[~flag/sawndraa-lost]]), [[person/catwalk-collette]] does.

      ::: aloud
      “North on this river, and north some more, then west where it's all tangled. Look out for
      garnockers, they eat humes. At the round ruin of the metal gods, take the south arm, and hush,
      or youz wake their gun. Then down to the hume town that Kane burned. We hop off halfway, and
      next time we're friends. Deal?”
      :::

      **If both are dead** (also the flag [[~flag/collette-dead]]), the smartest character must
      guess the way through the maze of rivers, with a
      [[hazard-check|type D intelligence hazard check]]. Success brings the barge home before dark.
      Failure means a night aboard, at a wide place in the river.

      ![[night-attack-on-the-barge]]

      ![[creature/garnock]]

      ![[wadango-reptilius]]

      ![[blood-flyer]]

      Finish with [[scene/mm-s7|##]].
    errata:
      - printed: No next entry
        used: MM-S7
        why: The ending follows on the page, but this entry does not point to it.

table:
  - name: Night Attack on the Barge
    source: MM-14
    chance: 2 in 6
    otherwise: The night passes quietly.
    roll: d6
    rows:
      1: >-
        A [[creature/garnock]] pushes [[~iron-rooster|the barge]] ashore and starts pulling off its
        planks. It does damage without needing to hit, and the barge has {300+d100} endurance. If
        attacked, it fights with a club, chest deep in the water. Once it has killed or knocked out
        two people, it carries them off into the dark to eat.
      2,3: >-
        {3d6+6} [[wadango-reptilius|reptilius]] with clubs swim out to board in silence, take the
        barge and eat whoever they catch. If the players said that they post guards on the rear
        deck, each guard gets a [[~hazard-check|type B perception hazard check]]. Success gives time
        to open fire or to row clear.
      4: >-
        {4+d4} winged [[wadango-reptilius|reptilius]] land on deck with stolen skullock machetes.
        Meanwhile {2+d3} canoes, with 8 reptilius in each, set out from the shore {400+d100}m away.
        The fliers try to seize the rudder room and snap off the handle. The barge would then run
        aground, and the canoes could catch up and overwhelm everyone aboard.
      5,6: >-
        A swarm of {30+d20} [[blood-flyer|blood flyers]]. If the party goes below and shuts the
        hatches, they leave after {3d6} minutes.
