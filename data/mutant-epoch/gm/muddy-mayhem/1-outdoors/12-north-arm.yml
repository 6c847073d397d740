scene:
  - name: The North Arm
    id: mm-12
    source: MM-12
    area: Outdoors
    text: |
      Ask who takes the rudder, and who poles on the port and starboard sides. The raft is much lighter
      now. It heads up the narrow North Arm of the Barter River, where [[kane]] went with [[sawndraa]]
      and the generator.

      ::: aloud
      At first all is quiet. The banks are about 6 meters away on each side, and huge mutant trees
      sometimes keep off the warm rain. Alligators slide into the brown water ahead of you. Other
      things show just a black tail, a spiny fin or a whiskered snout. The insects are sitting out the
      rain under branches and giant leaves: dragonflies like eagles, mosquitoes bigger than roosters,
      and now and then a spider the size of a hog.
      :::

      Roll one event, or use any or all of them for a longer game.

      ![[north-arm-events]]

      ![[creature/hidden-reptilius]]

      ![[creature/north-arm-blood-flyer]]

      - The raft gets through the maze of rubble: [[scene/mm-13|##]].
      - It runs aground there: [[scene/mm-14|##]].
      - After either of the other events: [[scene/mm-17|##]].
    errata:
      - printed: No next entry after events 1-4
        used: A link to MM-17
        why: Every other way up the river leads there.

  - name: Successful Navigation
    id: mm-13
    source: MM-13
    area: Outdoors
    text: |
      ::: aloud
      You clear the last pillars and wrecks and head north again. Behind you, something huge wades
      through the rain and mist: a hunched giant, with a metal beam in one hand and a block of concrete
      in the other. It roars and throws. The block tumbles through the vines and branches, straight at
      your raft!
      :::

      ![[thrown-block]]

      Go to [[scene/mm-17|##]]. Anyone who was knocked out wakes in time for it.

  - name: Stuck Fast
    id: mm-14
    source: MM-14
    area: Outdoors
    text: |
      ::: aloud
      The raft has jammed between a pile of rusted cars and a weedy concrete column that bristles with
      rebar. You will need everyone on the poles. A deep roar rolls over the swamp, and every bird and
      bug takes flight. Something is splashing toward you from behind the column. Unless you push off
      together, it could be here in a minute!
      :::

      Add up the strength of everyone who poles. Those who ready weapons do not count. Try once a
      round. Each try has a 1 in 6 chance that the creature rounds the rubble on the port side.

      ![[shoving-off]]

      ![[shoving-off-odds]]

      - It arrives before the raft is free: [[scene/mm-15|##]].
      - The raft comes free, before or during its attack: [[scene/mm-16|##]].

  - name: Caught by the Beast
    id: mm-15
    source: MM-15
    area: Outdoors
    text: |
      ::: aloud
      Another roar shakes the swamp. A stone gray giant, all muscle and nearly 5 meters tall, steps
      around the column, 6 meters from your port side. It bares crooked yellow teeth and lifts a metal
      beam in both hands.
      :::

      Each round the garnock swings at a different character, chosen at random. Its misses crack the
      raft's rails, deck and logs. When it has lost half its endurance it flees, wailing, and a distant
      howl answers.

      ![[creature/gray-garnock]]

      As the characters are beginners, you may have the club do stun damage, which heals at their usual
      healing rate each hour. Perhaps the giant likes its food fresh, and hangs captives upside down in
      an old parking garage. If all are knocked out, they might wake underground, tied with vines and
      stripped of everything. Their gear lies among bones, relics and cast-off armor. Give them a
      chance to escape, a few hours behind in their quest.

      - They keep [[shoving-off|poling]] and get free: [[scene/mm-16|##]].
      - They deal with the garnock and go on: [[scene/mm-17|##]].

  - name: Shove Off
    id: mm-16
    source: MM-16
    area: Outdoors
    text: |
      The raft comes loose. The current sweeps it many meters back and spins it once in a whirlpool.

      If the [[creature/gray-garnock|garnock]] was attacking, it dares not follow into deep water. It
      wades off, roaring, and is out of sight in {d4+1} rounds. Until then the characters can shoot at
      it, and if they kill it they may be able to search it. Hoots and howls answer from about a
      kilometer away.

      The characters find a way out of the maze. Go to [[scene/mm-17|##]].

table:
  - name: North Arm Events
    inputs:
      lotion: flag
    roll: d6
    rows:
      1,2: |
        ::: aloud
        Past a tight bend, a dozen meters to starboard, lies a half-sunk rowboat like the village's. In
        it are three dead skullocks. You know those arrows: stiff reeds with bone tips and fish-gill
        fletching, made by the Wadango lizard folk. You see nobody in the thorns and vines, but the
        blood is less than an hour old.
        :::

        A search finds {4 in 6: a magazine under one body, with 10 standard rifle rounds. It fits a
        [[~relic/survival-rifle]] or an [[~assault-rifle]], but the gun is gone | nothing}.

        {1 in 6: Whatever they find, [[creature/hidden-reptilius|hidden reptilius]], one for each
        character, shoot an arrow at each of them before they can react. {2d6} more with clubs wait
        unseen, 9m away. They storm the raft only if half the characters are killed, and stop shooting
        if it pushes away from the rowboat. | There is no ambush.}
      3,4: |
        ::: aloud
        The rain stops for a few minutes and the sun glares through the haze. Fog rises from the water
        and the weeds. You hear buzzing, and a swarm of giant mosquitoes lifts off the port bank!
        :::

        {3d6+6} [[creature/north-arm-blood-flyer|blood flyers]] start 9m away and spread themselves
        over all the characters. {lotion: Someone wears the lotion. {bug-away-effect}} After the
        fight the rain returns and the fog clears, showing the next bend 30m ahead.
      5,6: |
        ::: aloud
        The river widens into a maze of rubble, twisted metal, upturned cars and the crumpled body of
        an old passenger plane. You will have to steer well to keep the long raft from snagging.
        Somewhere ahead, something sloshes through the water. The mossy ruins echo so much that you
        cannot tell whether it is coming or going.
        :::

        The character at the rudder makes a [[~hazard-check|type B perception hazard check]]. On a
        success, go to [[~scene/mm-13|##]]. On a failure the raft is stuck for several minutes: go
        to [[~scene/mm-14|##]].

  - name: The Thrown Block
    id: thrown-block
    chance: 2 in 6
    otherwise: The block splashes down about a meter off the starboard side.
    rows:
      - >-
        The block hits the raft. {3 in 6: It falls toward a random character, who can step aside with a
        [[~hazard-check|type B agility hazard check]]. Otherwise it attacks at SV 01-80, and a hit does
        d20+18 damage and knocks them out. If it misses, it | It} smashes a hole through the deck.

  - name: Shoving Off Odds
    source: MM-2
    text: Each round, the raft comes free on a d10 roll of this number or less.
    inputs:
      strength: {type: number, label: Combined strength, min: 1}
    lookup: strength
    columns: [Chance]
    rows:
      01-100: 1 (in 10)
      101-200: 2 (in 10)
      201-300: 4 (in 10)
      301-500: 6 (in 10)
      501+: 9 (in 10)
    errata:
      - printed: Table QSR-2
        used: MM-2
        why: QSR-2 is the table of traits, and the adventure has no other table MM-2.

creature:
  - name: Hidden Reptilius
    variant-of: creature/wadango-reptilius
    dv: -32 (while hidden; otherwise -12)
    appearing: 2d6 (with clubs)
    per-character: 1 (with a bow)
    text: They lie in wait by the sunken rowboat in [[scene/mm-12]].

  - name: North Arm Blood Flyer
    variant-of: creature/blood-flyer
    appearing: 3d6+6
    text: >-
      The swarm in [[scene/mm-12]]. They dart and swerve, which makes them hard to hit. See
      [[creature/blood-flyer]] for how they feed.
    errata:
      - printed: 3d6+6 in the text, but 12 plus 1 for each character in the stat block
        used: 3d6+6
        why: The stat block repeats the one in entry MM-21.

  - name: Gray Garnock
    variant-of: creature/garnock
    appearing: 1
    valuables: >-
      A big hip pouch with {3d20} silver coins, {d20} gold coins, fancy plastic worth {40+d100}sp, an
      [[anti-toxin-injector]], {3d6} shotgun shells, {3d6} standard pistol rounds, {2d6} standard rifle
      rounds, {d4} [[fragmentation-grenade|fragmentation grenades]], and cheese, bread, wine and dried
      meat
    mutations: none
    text: >-
      The giant that catches the raft in [[scene/mm-15]]. Its stolen goods were made in Sandbarra and
      are in perfect condition.
