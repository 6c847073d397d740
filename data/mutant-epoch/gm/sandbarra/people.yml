person:
  - name: Butch
    variant-of: mutant-alligator
    text: >-
      A big [[mutant-alligator|mutant alligator]], the mascot and lucky charm of [[page/sandbarra]].
      He often basks at the west tip of the sandbar, and he and his kin eat the town's worst
      criminals. The law protects him: newcomers are told not to tease or hurt him, and not to swim.

  - name: Rufus
    variant-of: nomadic-trader
    text: >-
      A [[nomadic-trader|nomadic trader]] in pelts, plastic and arrowheads, met
      [[sandbarra-day-encounters|in the street]]. He limps, his head is bandaged and his
      [[scrap-relic|scrap relic armor]] is torn: [[creature/reptilius|reptilius]] killed all his
      guards on the way here. He is cheerful and never stops talking.

  - name: Harmoth
    text: >-
      A friendly Southern Ranger, met [[sandbarra-day-encounters|in the street]]. Harmoth is on the
      lookout for fit, self-reliant recruits to defend the Lower Freehold.

  - name: Katarina
    text: >-
      A smiling hostess who moves like a cat. She sits at the end of the bar in
      [[rafters-pub-encounters|Rafters Pub]], not drinking, and watches for excavators with silver
      to spend.
