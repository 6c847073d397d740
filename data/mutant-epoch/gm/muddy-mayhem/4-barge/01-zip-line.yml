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

      Take each rider through these steps.

      ## Holding on

      The rider makes a [[hazard-check|strength hazard check]], whose type depends on weight.

      ![[zip-line-strength-test]]

      One who fails drops into the lake, {30 + d8 * 10}m short of the ruins where the line ends.

      ![[falling-from-the-zip-line]]

      ## Clearing the lake and the wall

      For a rider who holds on, first test whether the cable sags into the lake. Then, if the rider
      still has the trolley, test for the wall.

      ![[zip-line-weight-test]]

      A rider who sags is dragged, legs first, through foul, shallow water full of predators.

      ![[dragging-through-the-lake]]

      A rider who comes in too low hits the wall, unless someone has already knocked it down.

      ![[hitting-the-low-wall]]

      ## Creatures of the lake

      ![[mutant-alligator]]

      ![[blood-flyer]]

      ## Landing

      Those who get across reach the [[scene/mm-s2|Zip Line Landing (MM-S2)]].
    notes:
      - The print points to maps MM-2 and MM-5, which are not reproduced here.
    errata:
      - printed: 30+d80 (d8x10) meters
        used: 30, plus d8 times 10
        why: A d80 and the method given beside it have different results.

table:
  - name: Zip Line Strength Test
    source: MM-9
    inputs:
      rider-weight: {type: number, label: Rider's weight in kg}
    lookup: rider-weight
    columns: [Check to hold on]
    rows:
      40 or less: >-
        A [[~hazard-check|type A strength hazard check]], with a second try if the first fails
      41-60: A [[~hazard-check|type A strength hazard check]]
      61-90: A [[~hazard-check|type B strength hazard check]]
      91-120: A [[~hazard-check|type C strength hazard check]]
      121-140: A [[~hazard-check|type D strength hazard check]]
      over 140: A [[~hazard-check|type E strength hazard check]]
    errata:
      - printed: Below 40kg, then 41 to 60kg
        used: 40kg or less
        why: Exactly 40kg was in no band.

  - name: Falling from the Zip Line
    source: MM-10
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

  - name: Zip Line Weight Test
    source: MM-11
    inputs:
      rider-weight: {type: number, label: Rider's weight in kg}
    lookup: rider-weight
    column-by: Danger
    columns: [Lake, Wall, Wall after losing speed]
    rows:
      40 or less: [Stays dry, Clears it, Clears it]
      41-60:
        - "{1 in 20: {dragging-through-the-lake} | Stays dry}"
        - "{1 in 20: {hitting-the-low-wall} | Clears it}"
        - "{6 in 20: {hitting-the-low-wall} | Clears it}"
      61-90:
        - "{3 in 20: {dragging-through-the-lake} | Stays dry}"
        - "{2 in 20: {hitting-the-low-wall} | Clears it}"
        - "{7 in 20: {hitting-the-low-wall} | Clears it}"
      91-120:
        - "{5 in 20: {dragging-through-the-lake} | Stays dry}"
        - "{4 in 20: {hitting-the-low-wall} | Clears it}"
        - "{9 in 20: {hitting-the-low-wall} | Clears it}"
      121-140:
        - "{10 in 20: {dragging-through-the-lake} | Stays dry}"
        - "{7 in 20: {hitting-the-low-wall} | Clears it}"
        - "{12 in 20: {hitting-the-low-wall} | Clears it}"
      over 140:
        - "{16 in 20: {dragging-through-the-lake} | Stays dry}"
        - "{11 in 20: {hitting-the-low-wall} | Clears it}"
        - "{16 in 20: {hitting-the-low-wall} | Clears it}"
    notes:
      - >-
        The last column is not in the printed table. It adds the 5 in 20 from result 6-9 of
        [[dragging-through-the-lake]]. The lightest riders never sag, so they never lose speed.
    errata:
      - printed: Below 40kg, then 41 to 60kg
        used: 40kg or less
        why: Exactly 40kg was in no band.

  - name: Dragging Through the Lake
    source: MM-12
    roll: 2d6
    rows:
      2: >-
        A large [[mutant-alligator|alligator]] rises straight ahead with its jaws wide. The rider
        may free one hand and make one attack: a one-handed weapon, a thrown dagger or a kick to the
        snout. If that fails, the rider slides into its mouth, and it bites at +30 SV. On a hit it
        dives with its catch and keeps biting at +30 SV, while drowning adds d6 stun damage a round.
        After 30 or more damage it lets go and leaves, and the rider can swim to the ruins.
      3-5: >-
        The rider plows through {2d4} newly hatched [[blood-flyer|blood flyers]]. They give chase,
        and attack the rider and anything else warm-blooded around the landing.
      6-9: >-
        The rider rips through lilies, vines and blood flyer eggs, and loses speed. The chance of
        hitting the wall rises by 5 in 20: use the column “Wall after losing speed”.
      10,11: >-
        Rusty rebar snags a foot and tears the rider off the trolley, to tumble onto a half-sunken
        ledge. Check each holstered weapon: {50%: it has sunk and is lost for good | it is still
        there}.
      12: >-
        The rider skims past rebar, steps over an alligator's jaws, squashes three hatching blood
        flyers and kicks off a lump of concrete. That gives enough height to clear the wall without
        a roll.

  - name: Hitting the Low Wall
    source: MM-13
    roll: 2d6
    rows:
      2,3: >-
        The rider comes in far too low and swerves onto {3+d3} rebar spikes. Each is an attack: SV
        01-70, d12+2 damage. A survivor is stuck fast. Unless friends pull the rider free, hungry
        [[creature/reptilius]] arrive within {10+d20} minutes, and that is the end.
      4-6: >-
        The rider hits the wall face first, is knocked out and sinks in deep water. Drowning does d6
        stun damage a round until help comes. Track it apart from other stun damage, because rescue
        removes it at once.
      7-11: >-
        The rider's legs hit the wall. The left {50%: breaks | holds}, and the right {50%: breaks |
        holds}. One broken leg halves walking speed. With two, the character can only crawl 1m a
        round. A crawling character makes melee attacks at -20 SV, and attackers gain +20 SV.
      12: >-
        The rider smashes right through, for d6 stun and d6 lethal damage. The wall falls, and is no
        danger to anyone who follows.
