table:
  - name: Sandbarra Streets by Day
    id: sandbarra-day-crowd
    rows:
      - {text: "[[commoner-man|Commoner men]] ({max(0, d6 - 2)})", chance: 100%}
      - {text: "[[commoner-woman|Women]] ({max(0, d6 - 3)})", chance: 100%}
      - {text: "[[commoner-teen|Teens]] ({max(0, d6 - 3)})", chance: 100%}
      - {text: "[[commoner-child|Children]] ({d6 - 1})", chance: 100%}
      - text: "[[human/militia-soldier|Militia soldiers]] ({d4}) watch from the nearest wall"
        chance: 1 in 6

  - name: Sandbarra Daytime Encounters
    id: sandbarra-day-encounters
    aliases: [Daytime Street Encounters]
    text: Check each time the characters pass through the streets.
    chance: 2 in 10
    otherwise: Nothing unusual happens
    roll: d6
    deck: true
    rows:
      1: >-
        **A wounded trader.** [[rufus]] limps up and offers his hand. The militia sent him. He wants
        company to any other town, where he can sell what he has left. His pay is a plastic pendant
        for each character, worth {2d6}sp, and he talks the whole way.
      2: >-
        **A recruiter.** [[harmoth]] nods in passing, then turns and asks if the characters want a
        purpose in life. They can ask about joining the Southern Rangers at Steel Hill, with no
        promises made, and say that Harmoth sent them.
      3: >-
        **Bounty collectors.** People clap as {d4} [[scavenger|scavengers]] go by, each with {d3}
        [[~creature/reptilius|reptilius]] heads on a pole. One calls out that 5sp a head is good
        pay, and that some of the lizards carry loot too. The characters should get a canoe and try
        the bog.
      4: |
        **The alarm.** A bell rings overhead and soldiers march by. Scouts have radioed that
        Aberrationists are coming, on the far side of the river. In about 15 minutes the gates shut
        and half the bridge comes down. Whoever stays may be held for a week or two, and must help
        to defend the town.

        **If they leave,** they take their own boat, if they came in one, or flee south on the
        Steppe Road with these people: {sandbarra-refugees}

        The crowd sticks together, and is big enough to put off most foes. But it is noisy and does
        not hide its fires, so make twice as many encounter checks.

        **If they stay,** the first day brings this: {sandbarra-lockdown}
      5: |
        **An angry crowd.** {2d6+3} local [[commoner-woman|women]] are beating a woman from Steel
        Hill, and passers-by hurry away. The ringleader says that the stranger stole her husband.

        If the characters step in, the rest back off. The ringleader shoves them, threatens to call
        the watch, and draws a knife to scar her victim, who is now unconscious. She fights wildly
        if she is held. If nobody stops her, she wounds the woman badly and leaves her in the road.

        If rescued, the woman wakes full of thanks and begs to be taken to Steel Hill, or wherever
        the characters go next. She can cook, clean, tend a fire, shoot a bow and stand watch. The
        law takes no notice unless the ringleader is badly hurt.
      6: >-
        **A longboat comes in** from the sea, and children run to watch a hand crane unload it. The
        old captain and 3 crew toss them candy. They are
        [[human/militia-soldier|militia soldiers]] with [[crossbow|crossbows]], oiled cloaks and
        relic sunglasses. They sail for Steel Hill at dawn and take passengers at 10sp each. Grain
        and kegs leave no room for mounts.
    notes:
      - Row 5 is retold for all ages.
