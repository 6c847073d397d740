table:
  - name: Refugees from Sandbarra
    id: sandbarra-refugees
    rows:
      - {text: "[[nomadic-trader|Nomadic traders]] ({d6}) on ponies", chance: 100%}
      - {text: "Families of commoners ({3d6})", chance: 100%}
      - text: A [[bounty-hunter|bounty hunter]] with {d6+2} [[raider|raiders]] as guards, on horses
        chance: 30%
      - text: >-
          A slaver with {d6+2} [[human/militia-soldier|militia soldiers]] as guards, on horses, and
          {4d6} chained slaves who walk only 3m a round
        chance: 17%
      - {text: "[[scavenger|Scavengers]] ({d6})", chance: 100%}
      - {text: "Savages ({d6})", chance: 100%}
      - {text: "Entertainers ({d6})", chance: 100%}
    notes:
      - The quick start rules give no statistics for slavers, savages or entertainers.
      - The last row is renamed for all ages.

  - name: Sandbarra Lockdown
    id: sandbarra-lockdown
    text: Roll each day while the gates are shut, until the all clear or a siege.
    roll: d10
    rows:
      1-3: False alarm. The bridge goes back up, and everyone may come and go.
      4-9: No enemy in sight. The defenders are on edge and keep getting ready for a siege.
      10: |
        **A siege of {2d6} days.** Aberrationist irregulars surround the town.

        - On the river are {d4} longboats upstream and {d4+1} downstream, with light ballistas and
          full of soldiers.
        - On the north shore, {200+2d100} dig trenches, pile up sandbags and bombard the town with
          {2d4} catapults.
        - On the south shore, {100+d100} more keep under cover.

        About once an hour [[~the-mauler]] fires a few shots. It wrecks bunkers and catapults, and
        sometimes sinks a boat.

        The first day: {sandbarra-siege}

  - name: A Day under Siege
    id: sandbarra-siege
    text: Check on each day of a siege of [[page/sandbarra]] to see if mutants storm it from rafts.
    chance: 1 in 6
    otherwise: No assault on the walls today
    rows:
      - >-
        Mutants storm the walls from rafts. {3 in 6: Two irregulars for each character climb the
        party's stretch of wall and must be thrown back. | None climb the party's stretch of wall.}
    notes:
      - The walls are 5m of timber and broken stone. They are easy to climb, at 1m a round.
      - >-
        If the characters are beaten or driven off, so are all the defenders. The town falls, its
        people are killed or enslaved, and the characters must jump into the river and swim ashore.
      - >-
        Irregulars are [[human/militia-soldier|militia soldiers]] of strange shapes and colors, each
        with one mutation that changes only its looks. Their olive vests and trousers bear a
        two-headed eagle on the front. They carry [[hatchet|hatchets]], round shields and
        [[bow|bows]].
