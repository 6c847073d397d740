scene:
  - name: Zip Line Landing
    id: mm-s2
    source: MM-S2
    aliases: [Zip Line Landing Scaffolding and Ruin Enclosure]
    area: Zip line and barge
    text: |
      The line ends inside a square cluster of ruins, like a small keep, on the east shore. It dips,
      then climbs for the last few dozen meters to an easy stop on a tower of wood and junk, 4m
      high. Wire, chain link, canvas and stakes partly screen the top from
      [[blood-flyer|blood flyers]] and [[winged-slasher|winged slashers]]. Two skullocks with
      crossbows stand guard there, and hear the cable hum whenever a trolley is coming.

      They are in sight of Kane's barge, [[iron-rooster]]. It lies in a slow river that passes
      within meters of the lake, then bends east and south. Two lookouts on its screened upper deck
      watch the tower. Aboard are {4+d6} [[skullock-barge-crew|crew]], their captain
      [[person/glowmax]], and six prisoners chained to the oar benches on the bottom deck.

      If the party came down under a truce with Kane (the flag [[~flag/truce]]), you will have to
      improvise: see [[scene/a-deal-with-kane]]. More likely, it is some minutes behind him.

      ## Kane's arrival

      [[person/kane]] whistles a warning as he comes in with [[person/sawndraa]] and any attendants
      who are left. The guards hoot it on to the barge, and Glowmax gets ready to leave in a hurry.
      The guards brake the riders with lengths of tubing, see them to the ladder, and turn their
      crossbows on the line. Once Kane is aboard, the barge needs {2+d3} minutes to cast off and
      start turning north, toward the main channel.

      ## The party's arrival

      Read this to riders who have held on and cleared both the lake and the wall.

      ::: aloud
      The cable levels out. It carries you between ruined pillars, over a low wall that bristles
      with rebar, and into the shade of trees and vines. A dozen meters in stands a wooden tower,
      and Kane is leaving by its steps. On top, two skullocks in junk armor aim crossbows at you.
      You can drop into the mud and whatever lives there, or twist about and trust your armor.

      You brace for the bolts. Instead, arrows fly in from the north, and both guards fall. You
      land. A dozen meters off, past another wall, an armored barge is docked in a river 20 meters
      wide. Archers whom you cannot see are shooting at it from this bank, to the north.

      A skullock woman with swirling black tattoos steps out of the bushes. She has an arrow on her
      bow, but points it at the ground. With her free hand she makes the peace sign, and she grins
      with yellow fangs.

      “I'm Catwalk Collette. I talked at youz before the lake. Kane threw me over for your mechanic,
      and now he pays. Quick, tallies! Help us take that boat, and we all row off before the lizard
      boyz eat us!”

      She points back the way you came. Reptilius cover the walkway and the foot of the mound, and
      are climbing into the cave that you just left. Dozens of them saw where you went. They raise
      their spears and bows, hiss a war chant and start wading toward you. You have only minutes.
      :::

      If the party dithers, but does not threaten or attack her, [[person/catwalk-collette]] tries
      again.

      ::: aloud
      “Nobody outruns them lizzies on foot in the bog, not youz and not my few. Join us. When we're
      clear, we go ashore and home to our kind. Youz keep the barge, and next time we meet, we're
      friends. Deal?”
      :::

      She could be a useful ally in later adventures too, above all if she takes a liking to one of
      the party.

      - If the party agrees, or stays to fight for the barge, go to
        [[scene/mm-s3|##]].
      - If it refuses, panics or runs south along the broken wall, go to
        [[scene/mm-s5|##]].
    notes:
      - The print points to map MM-5 and to a picture of Collette, which are not reproduced here.
    errata:
      - printed: No entry leads here
        used: Linked from MM-S1
        why: This is where the zip line ends.
      - printed: Entries S3 and S5
        used: MM-S3 and MM-S5
        why: The other entries have the prefix.

item:
  - name: The Iron Rooster
    id: iron-rooster
    text: |
      [[kane]]'s rusty, metal-clad cargo barge is about 6m wide and 14m long, a little small for its
      class. It has a flat bottom, no mast and three big oars a side. Arrow slits and gun ports dot
      its hull. There is a landing ramp at the bow and a raised, covered deck at the stern.

      - **Endurance:** 300+d100.
      - **Movement:** 12m a round, rowed at full speed.
      - **Crew needed:** six at the oars, and a seventh in the rudder room, aft on the main deck.
