scene:
  - name: Wade Through the Lake
    id: mm-25
    source: MM-25
    area: Outdoors
    text: |
      ::: aloud
      Big shapes rise from the muddy, weedy water to snatch bugs and birds. Now and then a blood flyer
      lifts off a rotten log or a slab of rusty metal. The mound is about 300 meters away, and the
      walkway much nearer.

      You go in up to your waists and follow the leader, feeling ahead with sticks, spears and feet.
      The bottom is flat concrete, perhaps an old roof or parking level. You soon find that it has
      stairwells, hatches and cave-ins.
      :::

      Roll one event for each character. They happen minutes apart. Use the table also if anyone steps
      off the walkway.

      ![[wading-events]]

      ![[creature/five-headed-hydra-worm]]

      ![[creature/blood-flyer]]

      If gunfire or another loud attack is heard on the mound, set the flag [[~flag/entrance-alerted]].

      Near the mound the characters can climb onto the walkway, having missed one serious danger. Go to
      [[scene/mm-27|##]].
    errata:
      - printed: Entry MM-21, The Watchers
        used: MM-27
        why: The Watchers is MM-27, and MM-21 is The Footings.

  - name: The Walkway
    id: mm-26
    source: MM-26
    area: Outdoors
    text: |
      The raised catwalk runs in single file over fallen slabs and pillars, between dirty pools thick
      with insects. Trouble comes twice along it, first at location 26 on map MM-2. If the characters
      step off it, use [[wading-events]].

      ::: aloud
      The mosquitoes have left you alone so far. Fifty meters along the lopsided walkway, your leader
      stops and points. Twenty meters ahead, a big alligator is basking across the planks. A half-eaten
      skullock floats beside it. The beast has six legs, a long, heavy jaw, and very thick plates on
      its back and sides. Small birds hop about in its open mouth.
      :::

      Grumpus guards his territory and will not move aside. If a missile hurts him, he roars, dives and
      is gone for {3d6} rounds. The shallows are full of fish, eels, water bugs and deep, square pits.
      He waits in one of these, an old office beside the walkway, and attacks a random character as
      they pass.

      ![[creature/grumpus]]

      Further on, go to [[scene/mm-27|##]].

  - name: The Watchers
    id: mm-27
    source: MM-27
    area: Outdoors
    text: |
      At location 27 on map MM-2, two skullocks hide among moss, brambles and rebar on a 15m wedge of
      concrete, which they climb by a knotted rope. They are watching for the reptilius, who hold the
      swamp and want [[kane]] and his band dead.

      At first they take the characters for mercenaries that Kane has sent for, but the descriptions do
      not fit. One watches the catwalk through binoculars. The other opens fire at 100m (the X on the
      map), which warns those in the mound. He picks the first character in the marching order and aims
      with care, for a further +10 SV and one shot every second round.

      Once he has fired, each character can make a [[hazard-check|type B perception hazard check]] to
      see the flash and find the hide. Its cover gives the pair a further -10 DV against missiles.

      ![[creature/skullock-sniper-team]]

      ![[relic/bolt-action-rifle]]

      Any shooting here puts the skullocks at the mound's entrance on guard: set the flag
      [[~flag/entrance-alerted]]. If the characters avoid the sniper's fire and make no
      loud attacks themselves, the defenders are not ready.

      The path climbs the mound to [[scene/mm-m1|##]].

table:
  - name: Wading through the Swamp Lake
    id: wading-events
    source: MM-3
    formerly: [procedure/wading-for-the-party]
    text: Roll once for each character. Results 2, 11 and 12 happen only once; reroll a repeat.
    inputs:
      party: {type: party of character, max: 20}
    roll: 2d6
    times: party
    rows:
      2:
        once: true
        text: |
          ::: aloud
          Your foot strikes something big and fleshy, and the lake erupts. A five-headed worm rears 4
          meters into the air and blots out the afternoon light. It bellows, and one head snaps at you
          as the others turn away.
          :::

          The [[creature/five-headed-hydra-worm]] is well fed. It bites once, in fright, and no more.
          It circles the characters at 30m for a while, then sinks into a deep hole.
      3: |
        ::: aloud
        The bottom gives way, and you drop into a hole!
        :::

        Anyone behind can catch the character with a [[~hazard-check|type B agility hazard check]].
        Otherwise they go in, and tread water if they can and their armor allows. One in
        [[~armor/part-plate]] or with [[~implant/armor-enhancement]] sinks {2d6}m down a blast hole and
        takes d6 stun damage a round from drowning. Each round, a
        [[~hazard-check|type D strength hazard check]] lets them claw back to the surface. One who
        drowns is lost among the bones in the parking garage below.
      4: |
        ::: aloud
        You tread on something strong and meaty. It swats you off your feet and under the water, but
        does nothing more.
        :::
      5: |
        ::: aloud
        A giant mosquito zigzags toward you over the water, from well over a dozen meters off. You have
        time to shoot or to ready a weapon.
        :::

        It is a [[creature/blood-flyer]]. Guns and other loud attacks may be heard on the mound.
      6: |
        ::: aloud
        On the shore, hundreds of meters away, what looked like a long piece of rubble slides into the
        lake and sinks.
        :::

        It is a large [[~creature/mutant-alligator|mutant alligator]], curious about the travelers or
        just after fish.
      7: |
        ::: aloud
        The wind seems to bring a snatch of old rock and roll. Then the rain grows heavier and drowns
        it out.
        :::
      8: |
        ::: aloud
        Something soft pops under your foot. Bubbles rise around you and burst with a dreadful stink.
        :::
      9: |
        ::: aloud
        Forty meters overhead, a giant mosquito starts to spiral down at you.
        :::

        It is a [[creature/blood-flyer]]. Gunshots may be heard on the mound.
      10: |
        ::: aloud
        A big winged reptile wheels low over the trees and ruins, far to the west. It has not seen you,
        or does not care.
        :::
      11:
        once: true
        text: |
          ::: aloud
          Your foot catches in something that cracks as you kick free. A rib cage bobs up in the silt
          and weeds. Its spine ends in the long, toothy skull of a lizard man.
          :::
      12:
        once: true
        text: |
          ::: aloud
          Vultures perch on a wedge of rubble. The gray sticks and weeds below them turn out to be the
          dried remains of a skullock, with a carved wooden sign around its neck.
          :::

          Anyone who can read makes out "Tr8tur to Lord Kane's Will."

creature:
  - name: Five-headed Hydra Worm
    variant-of: creature/hydra-worm
    attacks: 5 bites
    text: The well-fed worm under the water in [[scene/mm-25]].

  - name: Grumpus
    variant-of: creature/mutant-alligator
    dv: -20
    endurance: 67
    attacks: 1 bite
    damage: d20+10
    appearing: 1
    morale: Fair
    mutations: >-
      Six legs (+2m movement), a long, heavy jaw (+5 damage), and very thick plates on the back and
      sides
    text: |
      The alligator in [[scene/mm-26]] is far older than the characters. [[kane]] feeds him traitors,
      and he takes stragglers from skullock patrols.

      - **Grab.** A bite that does over 15 damage drags the victim off the catwalk and under the water.
      - **Drowning.** The victim takes d6 stun damage a round. At 0 endurance or less they black out
        and start to die. If they are rescued in time, this stun damage is gone within five minutes.
      - **Death roll.** Grumpus also does his bite damage each round, with no roll to hit. He stops
        when the victim is dead, or when he has taken 10 or more damage from the victim or from friends
        who shoot or jump into the waist-deep water.
      - **Retreat.** Once he has taken 30 or more damage in all, he flees to a deep hole to recover.
        Bring him back at a dramatic moment if you like.
    notes:
      - His speed on land is printed as 4m, that of any alligator. With six legs, 6m may be meant.
      - Morale "fair" is as printed. No other creature has that grade, and other alligators are firm.

  - name: Skullock Sniper Team
    variant-of: creature/skullock
    dv: -22 (in cover; otherwise -12)
    endurance: 10+d20 (the observer has 20, the shooter 30)
    other-attacks:
      - {name: Rifle, sv: 01-55, damage: d20+15}
      - {name: Rifle with careful aim, sv: 01-65, damage: d20+15}
    appearing: 2
    weapons: "[[weapon/javelin]], [[weapon/machete]] and [[weapon/knife]]"
    mutations: none
    implants: none
    relics: >-
      The observer has binoculars. The shooter has a fully loaded [[~relic/bolt-action-rifle]], and a
      freezer bag with {3d6} spare cartridges.
    text: >-
      The lookouts in [[scene/mm-27]]. They have tied grass and vines over their
      [[junk-armor|junk armor]], and carry machetes and knives in reserve. The shooter is the bigger
      one. His rusty rifle has no scope, and rests on a metal brace.

relic:
  - name: Bolt Action 30-06 Rifle
    id: bolt-action-rifle
    aliases: [Bolt Action 30-06]
    also: weapon
    class: Relic
    sv: +5 (+15 with careful aim)
    rate: 1 (every second round with careful aim)
    damage: d20+15
    range: 500m
    ammo: 5 rounds of 30-06
    value: 1000+d1000sp (with at least 3 rounds)
    text: >-
      The old hunting rifle of the [[creature/skullock-sniper-team]]. Careful aim takes two rounds. At
      long range, 501 to 1000m, the strike value is cut by 50% and a hit does half damage. Spare rounds
      sell for 40+d100sp each.
