scene:
  - name: The Docked Rowboats
    id: mm-17
    source: MM-17
    area: Outdoors
    text: |
      About a kilometer upstream is the place where [[kane]] landed with his prisoner and the
      generator.

      ::: aloud
      Around a bend, four village rowboats and five crude rafts are drawn up on the bank. Many are
      stuck with arrows, and flies swarm over several dead skullocks. Two mutant dogs growl at you over
      a body that they have dragged away, then run off as you come near. Beyond them, a game trail
      climbs a high bank between two concrete pillars and disappears among mossy trees. Nobody is here.
      :::

      The characters must leave the raft and walk. The many prints of boots and bare feet are easy to
      follow. Have the players choose a marching order, in single file, and write it down.

      Go to [[scene/mm-18|##]].

  - name: Alpha
    id: mm-18
    source: MM-18
    area: Outdoors
    text: |
      ::: aloud
      Whoever is leading sees a clearing about 20 meters ahead. The tall ferns and grass are splashed
      with blood, and snarling animals are squabbling over a kill.
      :::

      From 12m the characters can see {6+d6} mutant dogs feeding on dead skullocks. The biggest, the
      spiked and plated alpha, barks and rushes to within 6m. The rest growl and spread out to block
      the way. One has two heads, and another is bright orange with blue spots.

      ![[creature/pack-dog]]

      ![[creature/alpha-dog]]

      The dogs stand their ground to guard their food. They flee if a single strike kills the alpha
      before the others are in the fight, or once half the pack is dead. If the characters run from a
      losing fight, the dogs {50%: chase them down | go back to their meal}.

      The characters can go around: [[scene/mm-19|##]]. If they beat the dogs instead,
      read on.

      ::: aloud
      Across the trail lie the remains of six or so skullocks, too torn to count for sure. They wore
      junk armor. You find five bows, three machetes, and three dozen arrows in crude quivers of human
      skin. The trail winds on eastward among trees, concrete pillars and boggy pools.
      :::

      Go to [[scene/mm-20|##]].

  - name: Off Trail
    id: mm-19
    source: MM-19
    area: Outdoors
    text: |
      ::: aloud
      Avoiding the dogs seemed a good idea. But after a few meters of rain, fog, vines and prickles,
      you have lost your way!
      :::

      A character with [[skill/wilderness-survival]] finds the trail again within ten minutes.

      Otherwise they wander for {20+d20} minutes, until the leader parts some branches and finds a
      vast web. It holds dozens of cocooned insects and the skeleton of a lizard man, with
      [[junk-armor|junk armor]], a bow and a quiver of {3d6} arrows. Something scuttles overhead.
      {d3+1} rubble spiders are coming down on thick, glassy threads, {3d6}m away. They never give
      up a chase.

      ![[creature/off-trail-rubble-spider]]

      Afterward the characters stumble onto the trail, just 20m from the feeding dogs.

      Either way, go to [[scene/mm-20|##]].

  - name: Traitors
    id: mm-20
    source: MM-20
    area: Outdoors
    text: |
      This is area 20 on map MM-2.

      ::: aloud
      You leave the dogs behind, still unsure what killed those skullocks. A kilometer on, you slide
      down a long muddy slope into a wooded ravine between huge fallen wedges of concrete. Beside the
      trail are two more dead skullocks, one thin and one burly, with bound hands and nooses at their
      necks. The smaller wears a wooden sign, carved with "Tr8turz". The trail leads on to open ground.

      A scratchy female voice echoes down from the concrete, but you cannot tell from where. "Kane
      killed 'em for askin' questions! My whole clan dyin' for nothin', 'cause he want that hume woman
      and not me. He pick a hume over his own father's people! We won't stop youz. Go to da mound, kill
      that liar, take your half-metal girl, and good riddance. He da traitor, not us! Now git, before
      we decide to skin youz."
      :::

      The speaker stays hidden and answers no questions. Nothing else happens, however long the
      characters wait.

      Go to [[scene/mm-21|##]].

creature:
  - name: Pack Dog
    variant-of: creature/mutant-dog
    appearing: 6+d6 (counting the alpha)
    mutations: none (but three of the pack have one, as below)
    implants: none
    text: |
      The pack in [[scene/mm-18]]. Three of them stand out.

      - The [[creature/alpha-dog]] has a spiked shell.
      - One has two heads and bites twice a round.
      - The orange one with blue spots is venomous. Anyone it bites makes a
        [[hazard-check|type C endurance hazard check]] or falls paralyzed for 3d6 minutes, still able
        to see, hear and feel.

  - name: Alpha Dog
    variant-of: creature/mutant-dog
    dv: -30 (shell)
    endurance: 25
    appearing: 1
    mutations: An armored shell covered in spikes
    implants: none
    text: The leader of the pack in [[scene/mm-18]].

  - name: Off-trail Rubble Spider
    variant-of: creature/rubble-spider
    appearing: d3+1
    mutations: usually none
    text: >-
      The spiders in [[scene/mm-19]]. Anyone bitten makes a
      [[hazard-check|type B endurance hazard check]] or is put to sleep by the poison for d6 hours.
