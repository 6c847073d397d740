scene:
  - name: The Footings
    id: mm-21
    source: MM-21
    area: Outdoors
    text: |
      The trail ends at the main site of the adventure, location 21 on map MM-2.

      ::: aloud
      Through hard rain and drifting mist you make out a clearing. You wade a stretch of ankle-deep
      water, then climb between heaps of concrete, glass, rusted cars and thorns. The trees stop, and
      you are on a ledge, looking north.

      Below is the flooded, overgrown stump of an ancient building, a kilometer by two. It forms a
      square lowland in the bog, dotted with concrete, junk and twisted machines. In the middle stands
      a hill of rubble a hundred meters tall, covered in trees and brambles. Smoke rises from it in
      several places. For a moment you think you hear old rock and roll.
      :::

      If you have the printed book, show handout MM-2 (page 117).

      ::: aloud
      You are on the south shore, about 300 meters from the mound. Here the trail becomes a new, badly
      built catwalk, one person wide. It twists over the foul water, past rubble and sickly shrubs, and
      zigzags up the mound, whose top pours out black smoke. You could go on at once, or hide and watch
      for a while.

      Five mosquitoes as big as crows lie slashed on the trail. Then you hear buzzing on both sides.
      More than a dozen live ones rise from the weeds, climb ten meters and dive at you!
      :::

      ![[creature/shore-blood-flyer]]

      Note how the characters fight. Relic or archaic guns may be heard on the mound: if so, set the
      flag [[~flag/entrance-alerted]].

      - They go on at once: [[scene/mm-22|##]].
      - They hide and watch: [[scene/mm-23|##]].

  - name: Advance
    id: mm-22
    source: MM-22
    area: Outdoors
    text: |
      There are three ways to approach the mound. Do not list them for the players.

      - They take the catwalk: [[scene/mm-26|##]].
      - They circle the lowland to scout from the far side: [[scene/mm-24|##]].
      - They cross the shallow water: [[scene/mm-25|##]].

  - name: Wait and Watch
    id: mm-23
    source: MM-23
    area: Outdoors
    text: |
      Roll for each minute that the characters spend watching the lake.

      ![[sights-from-the-shore]]

      ![[creature/circling-winged-slasher]]

      When they move on, go to [[scene/mm-22|##]].
    errata:
      - printed: No next entry
        used: A link to MM-22
        why: MM-22 holds the ways to the mound.

  - name: Go Around the Lake
    id: mm-24
    source: MM-24
    area: Outdoors
    text: |
      Warn the players that this way is hard and dangerous, with thick bush, rough ground and no trail.

      ::: aloud
      Half an hour along the edge of the ancient foundation has gained you a few dozen meters. There
      are razor-thorned vines, huge cobwebs, sinkholes and quicksand. Mossy rubble and rusted machines
      slip and shift under your feet.
      :::

      If they keep going, three setbacks in turn show them what the trip will cost.

      **First, the worm.**

      ::: aloud
      Another half hour takes you about a hundred meters. Something stirs in the thicket: a dark
      purple, spiky worm over 4 meters long, gliding easily through the junk. It has six heads, each
      with a ring of eyes and a three-part beak. It has not seen you yet.
      :::

      It stays 20m off and in time goes away, unless the characters attack it or make noise.

      ![[creature/six-headed-hydra-worm]]

      **Second, a fall.** After another 100m, a random character slips on moss and tumbles down the
      landward side. The fall attacks at SV 01-70, for d12 stun and d6 lethal damage. Climbing back
      takes five minutes.

      **Third, a slide.** After 50m more, the ground gives way toward the lake. Each character rolls
      10+2d20, and grabs something solid on a total no higher than their accuracy. The others fall in,
      and the splash draws trouble.

      ![[splash-trouble]]

      If they still press on, you can put more in their way:

      - A flooded river, 8m wide, full of hatching [[creature/blood-flyer|blood flyers]].
      - A camp of {30+3d6} [[creature/wadango-reptilius|reptilius]] warriors, who seem to be watching
        the mound.
      - A slick, mossy concrete wall, {30+d20}m high at any one spot, that runs {500+2d100}m from the
        lake into the swamp. {2d4} [[creature/rubble-spider|rubble spiders]] have webs in the rebar on
        top, and one is looking down at the characters.

      This steers the players on purpose, since the adventure cannot cover every route.

      - They turn back to the catwalk: [[scene/mm-26|##]].
      - They take to the water from where they are: [[scene/mm-25|##]].
    notes:
      - This entry gives the lake's size as 1km by 1km. [[scene/mm-21]] gives 1km by 2km.

table:
  - name: Sights from the Shore
    roll: d6
    rows:
      1: >-
        A dozen or more [[~creature/blood-flyer|blood flyers]] rise from the lake together, as if newly
        hatched, and fly out of sight.
      2: >-
        A huge [[creature/circling-winged-slasher|winged lizard]] with a wedge-shaped head and a bladed
        tail circles 500m up for several minutes, then moves off to hunt in the east. It attacks only
        if the characters show themselves or draw its attention.
      3: The breeze turns, and carries loud rock and roll from the mound.
      4: >-
        A long, slightly curved rope or cable runs from high on the mound to a clump of overgrown ruins
        on the east shore, far off to the right.
      5: Something big splashes in the lake as it snaps up a low-flying giant mosquito.
      6: A dog barks somewhere inside the mound.

  - name: What a Splash Attracts
    id: splash-trouble
    roll: d6
    rows:
      1-3: >-
        {3d6} [[creature/blood-flyer|blood flyers]] lift off the lake {100+d100}m away and head for the
        characters.
      4-6: >-
        A large [[creature/mutant-alligator|mutant alligator]] surfaces nearby. Those in the water have
        time to climb out, but it follows them all around the lake, waiting for another slip.

creature:
  - name: Shore Blood Flyer
    variant-of: creature/blood-flyer
    appearing: 12
    per-character: 1
    text: The swarm in [[scene/mm-21]]. See [[creature/blood-flyer]] for how they feed.

  - name: Circling Winged Slasher
    variant-of: creature/winged-slasher
    endurance: 30+d20
    attacks: 1 bite or tail slice
    damage: d20+5
    accuracy: 34
    appearing: 1
    experience: 25
    mutations: usually none
    text: It hunts over the lake in [[scene/mm-23]].
    notes:
      - >-
        These are the adventure's numbers. The [[creature/winged-slasher]] listing has endurance
        50+d20, accuracy 64, 45 experience factors and a bite of d12+2.

  - name: Six-headed Hydra Worm
    variant-of: creature/hydra-worm
    attacks: 6 bites
    text: The dark purple worm in the thicket in [[scene/mm-24]].
