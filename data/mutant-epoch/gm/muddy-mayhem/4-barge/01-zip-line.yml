scene:
  - name: Riding the Zip Line
    id: mm-s1
    source: MM-S1
    area: Zip line and barge
    text: |
      A rider unties a trolley and pushes off. The trip is terrifying: 12m a round or faster, and at
      the end only a few meters above the water. The weak may lose their grip. The heavy may pull
      the cable down into the lake, or into the low concrete wall in front of the ruins on the east
      shore.

      Run this once for each rider, or work through the steps below it.

      ![[zip-line-ride]]

      ## Holding on

      The rider makes a [[hazard-check|strength hazard check]], whose type depends on weight.

      ![[zip-line-strength-test]]

      One who fails drops into the lake.

      ![[falling-from-the-zip-line]]

      ## Clearing the lake and the wall

      For a rider who holds on, first test whether the cable sags into the lake. Then, if the rider
      still has the trolley, test for the wall.

      ![[zip-line-weight-test]]

      A rider who sags is dragged, legs first, through foul, shallow water full of predators.

      ![[dragging-through-the-lake]]

      A rider who comes in too low hits the wall, unless the flag [[~flag/wall-down]] is set.

      ![[hitting-the-low-wall]]

      ## Creatures of the lake

      ![[mutant-alligator]]

      ![[blood-flyer]]

      ## Landing

      Those who get across reach the [[scene/mm-s2]].
    notes:
      - The print points to maps MM-2 and MM-5, which are not reproduced here.

table:
  - name: Zip Line Strength Test
    source: MM-9
    text: The rider holds on by passing a [[hazard-check|strength hazard check]] of this type.
    inputs:
      rider-weight: {type: number, label: Rider's weight in kg}
    lookup: rider-weight
    columns: [Hazard type, Tries]
    rows:
      40 or less: [A, 2]
      41-60: [A, 1]
      61-90: [B, 1]
      91-120: [C, 1]
      121-140: [D, 1]
      over 140: [E, 1]
    errata:
      - printed: Below 40kg, then 41 to 60kg
        used: 40kg or less
        why: Exactly 40kg was in no band.

  - name: Falling from the Zip Line
    source: MM-10
    text: The rider comes down 30m, plus d8 times 10m, short of the ruins where the line ends.
    roll: 2d6
    rows:
      2: The rider lands on a metal spike and takes d100 damage.
      3,4: >-
        The rider slams into concrete just under the surface, for d20 stun damage. The fall is also
        an attack, which armor may stop: SV 01-70, 2d20 lethal damage.
      5,6: >-
        The rider lands in water, but breaks a leg on a sunken wall and moves at half speed for 3+d3
        months.
      7,8: >-
        The rider drops into a deep pool and comes up unhurt. The top of a sunken wall runs beside
        the zip line, and makes a path right to the low wall on the east shore.
      9,10: >-
        {falling-from-the-zip-line(roll = 7)} But the splash brings {d4+2} [[blood-flyer|blood
        flyers]], which attack from {3d6+6}m to the north.
      11: >-
        {falling-from-the-zip-line(roll = 5)} Worse, a large [[mutant-alligator|mutant alligator]]
        comes straight for the rider from {20+d20}m to the south.
      12: >-
        The rider lands feet first on the neck of a large, sleeping [[mutant-alligator|mutant
        alligator]], and does 3d10+10 damage to it. At 30 or more, it dives and flees. At less, it
        roars and attacks without mercy.
    notes:
      - Result 11 builds on 5,6, as printed, although result 9,10 builds on 7,8.
    errata:
      - printed: In result 12, more than 30 damage, or less than 30
        used: 30 or more drives the alligator off
        why: Exactly 30 was not covered. Table MM-12 uses 30 or more.
      - printed: 30+d80 (d8x10) meters
        used: 30, plus d8 times 10
        why: A d80 and the method given beside it have different results.

  - name: Zip Line Weight Test
    source: MM-11
    inputs:
      rider-weight: {type: number, label: Rider's weight in kg}
    lookup: rider-weight
    columns: [Sags into lake, Hits wall]
    rows:
      40 or less: [0 (in 20), 0 (in 20)]
      41-60: [1 (in 20), 1 (in 20)]
      61-90: [3 (in 20), 2 (in 20)]
      91-120: [5 (in 20), 4 (in 20)]
      121-140: [10 (in 20), 7 (in 20)]
      over 140: [16 (in 20), 11 (in 20)]
    errata:
      - printed: Below 40kg, then 41 to 60kg
        used: 40kg or less
        why: Exactly 40kg was in no band.

  - name: Dragging Through the Lake
    source: MM-12
    text: The Wall column changes the chance of hitting the wall on [[zip-line-weight-test]].
    roll: 2d6
    columns: [Result, Wall]
    rows:
      2:
        result: >-
          A large [[mutant-alligator|alligator]] rises straight ahead with its jaws wide. The rider
          may free one hand and make one attack: a one-handed weapon, a thrown dagger or a kick to
          the snout. If that fails, the rider slides into its mouth, and it bites at +30 SV. On a
          hit it dives with its catch and keeps biting at +30 SV, while drowning adds d6 stun damage
          a round. After 30 or more damage it lets go and leaves, and the rider can swim to the
          ruins
        wall: 0 (if still on the trolley)
      3-5:
        result: >-
          The rider plows through {2d4} newly hatched [[blood-flyer|blood flyers]]. They give chase,
          and attack the rider and anything else warm-blooded around the landing
        wall: "-"
      6-9:
        result: The rider rips through lilies, vines and blood flyer eggs, and loses speed
        wall: +5 (in 20)
      10,11:
        result: >-
          Rusty rebar snags a foot and tears the rider off the trolley, to tumble onto a half-sunken
          ledge. Check each holstered weapon: {50%: it has sunk and is lost for good | it is still
          there}
        wall: No test
      12:
        result: >-
          The rider skims past rebar, steps over an alligator's jaws, squashes three hatching blood
          flyers and kicks off a lump of concrete, which gives enough height to clear the wall
        wall: No test

  - name: Hitting the Low Wall
    source: MM-13
    roll: 2d6
    rows:
      2,3: >-
        The rider comes in far too low and swerves onto {3+d3} rebar spikes. Each is an attack: SV
        01-70, d12+2 damage. A survivor is stuck fast. Unless friends pull the rider free, hungry
        [[wadango-reptilius|reptilius]] arrive within {10+d20} minutes, and that is the end.
      4-6: >-
        The rider hits the wall face first, is knocked out and sinks in deep water. Drowning does d6
        stun damage a round until help comes. Track it apart from other stun damage, because rescue
        removes it at once.
      7-11: >-
        The rider's legs hit the wall. The left {50%: breaks | holds}, and the right {50%: breaks |
        holds}. One broken leg halves walking speed. With two, the character can only crawl 1m a
        round. A crawling character makes melee attacks at -20 SV, and attackers gain +20 SV.
      12: >-
        The rider smashes right through, for d6 stun and d6 lethal damage. The
        [[flag/wall-down|wall falls]], and is no danger to anyone who follows.
