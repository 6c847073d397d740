table:
  - name: Sandbarra Streets by Night
    id: sandbarra-night-crowd
    text: No children are out.
    rows:
      - {text: "[[commoner-man|Commoner men]] ({max(0, d6 - 3)})", chance: 100%}
      - {text: "[[commoner-woman|Women]] ({max(0, d6 - 4)})", chance: 100%}
      - {text: "[[commoner-teen|Teens]] ({max(0, d6 - 4)})", chance: 100%}
      - text: >-
          A patrol of {4+d4} [[human/militia-soldier|militia soldiers]] trails the characters for
          {2d6} minutes, then wanders off
        chance: 1 in 6

  - name: Sandbarra Nighttime Encounters
    id: sandbarra-night-encounters
    aliases: [Nighttime Street Encounters]
    text: Check each time the characters pass through the streets.
    chance: 3 in 10
    otherwise: Nothing unusual happens
    roll: d8
    deck: true
    rows:
      1: |
        **Lizard raid.** Only the characters see {d6+3} green [[creature/reptilius|reptilius]] drag
        someone into an alley. They stop {3d6}m in and draw steel [[dagger|daggers]] over their
        prey. If the characters follow, they are spotted: roll initiative. The lizards hiss for help
        as the fight starts. {2 in 6: Another {2d6} leave a man they have killed farther in, and
        join the fight. | None comes.}

        The victim is a [[commoner-teen|teenage]] slave, snatched through a back window and still
        alive. The master turns up dead, so the youth passes to the rescuers, who can set them free.
      2: "[[aberrant-rat|Aberrant rats]] ({d3})"
      3: A [[rubble-spider|rubble spider]]
      4: A [[winged-slasher|winged slasher]]
      5: "[[blood-flyer|Blood flyers]]: d4 for each character and each other person in the street"
      6: >-
        **An invitation.** A woman whispers from a dark doorway to the best-looking man in the
        party. For 7sp she offers tea, company and a place to stay until morning. If a character
        accepts: {sandbarra-night-visit}
      7: |
        **Cloaked men** step out all around: [[raider|raiders]], {d4} more than there are
        characters. If any character is plainly a mutant, they only glare at those who look pure
        stock, and let the party pass.

        Otherwise they draw [[saber|long swords]] and, without a word, try to kill whoever looks
        pure stock. The fight shows them to be mutants, and one has these mutations:
        {QSR-18(times = d3)}

        They run once they start to lose. Next morning they are named as Aberrationist spies, who
        had not lived here long. Their dead go to the alligators.
      8: |
        **Attack from the river.** Bells ring, the spotlights swing around and [[~the-mauler]]
        lights up the mist. {2d6+2} [[human/militia-soldier|militia soldiers]] run by. Characters
        who stay put hear the story in the morning.

        Those who follow them up the wall see archers shooting at a burning cargo barge. Its
        catapult smashes the wall close by, and several soldiers fall with it. The cannon destroys
        the catapult, then the barge, and the crew swim for shore through arrows and alligators. In
        the morning dead Aberrationists are found on the far bank: they were testing the defenses.
    notes:
      - Row 6 is retold for all ages.

  - name: A Night as a Guest
    id: sandbarra-night-visit
    roll: d6
    rows:
      1-4: >-
        She is a kind host and a good listener, and cooks a fine breakfast. She asks her guest to
        call again, but to tell nobody, least of all the local women, who dislike her.
      5,6: |
        A leading [[militia-officer|militia officer]] is in love with her and has a key. The guest
        wakes to find him standing there in a jealous fury, drawing his [[saber|saber]].

        If he is killed, she is sure that they will both go to [[~butch]] without a fair trial, and
        begs to flee with the party to Steel Hill. If the body is hidden, {2 in 6: investigators
        trace him to her home in {d6} days | nobody traces him to her home}.
    notes:
      - Both rows are retold for all ages.
