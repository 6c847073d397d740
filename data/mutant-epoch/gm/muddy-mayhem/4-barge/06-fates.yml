scene:
  - name: The Different Fates of Soggy Hearth
    id: mm-s7
    source: MM-S7
    area: Zip line and barge
    text: |
      If the flag [[~flag/outlaws]] is set, no ending clears the debts: see [[~scene/mm-5|#]].

      ## With the generator and Sawndraa

      If both are back before dark, all is well for now. [[person/sawndraa]] fills [[smokey]] with
      good ethanol and has it running in half an hour. The energy fence holds off several waves of
      [[wadango-reptilius|reptilius]], and bigger things that nobody can name.

      The characters are heroes. They feast on roast pig, bread, greens and wine. Their wounds are
      tended, so each heals 2d6 endurance overnight on top of the usual rate. Several widowed
      villagers urge them to give up adventure and settle here, to fish, farm and trap.
      [[person/boss-gus]] keeps his word and cancels their debts. Back in Sandbarra, they are free
      to start new lives.

      ## With the generator alone

      If Sawndraa is lost, dead or still with Kane, the villagers wire and fuel the machine as well
      as they can. At dusk, [[person/captain-basher]] presses the starter.

      ![[starting-the-generator]]

      ## If it will not start

      The villagers insist that the smartest character mend it. Darkness, and the reptilius, are
      {d6 * 10 + 20} minutes away. Every ten minutes, that character may try a
      [[hazard-check|type E intelligence hazard check]] to start the machine and connect it to the
      fence's tangle of wiring.

      - **Success.** It runs perfectly for {3d6} nights, until a real electrical technician comes
        from Steel Hill to redo the job. The characters are heroes. Boss Gus forgives their debts,
        and from Sandbarra they can set out as adventurers.
      - **Failure with a roll of 95-100.** It explodes, as in result 1 above, but the blast attacks
        that character: SV 01-80, d100 damage.
      - **Still not running at dark.** Panic spreads. One by one, families take their weapons and
        valuables to the boats and rafts that were made ready during the day. With no blue glow from
        the fence, reptilius scout the edge of the woods to the east. More gather across the river
        to the west, thinking of swimming it.

      Characters who stay behind get 4 more tries. If those fail, they may be left alone with no
      boat, ringed by {3d12+30} reptilius.

      These are blue-green, with spiked elbows. The ones at the mound are green, with yellow bellies
      and horns. They are separate branches of the Wadango nation, and neither knows what the other
      is doing.

      ## Other endings

      See [[scene/prisoners-to-kane]] and [[scene/a-deal-with-kane]].
    errata:
      - printed: d60 (d6x10) +20 minutes
        used: d6 times 10, plus 20
        why: A d60 and the method given beside it have different results.

table:
  - name: Starting the Generator
    text: For when [[sawndraa]] is not there to do it.
    inputs:
      outlaws: flag
    roll: d6
    plus: "{outlaws: But the characters [[~scene/mm-5|mutinied]], so their debts stand whatever happens.}"
    rows:
      1: >-
        **It explodes.** [[~person/captain-basher]] is killed, and everyone within 10m takes d10
        damage. Fire spreads from the stronghold to the huts, and the blaze draws every predator and
        humanoid for far around. In the panic the characters, with d6 villagers each, flee
        downstream to Sandbarra on rough rafts and leaky boats. [[~person/boss-gus]] survives. Since
        they got him home, he forgives their debts, provided that they make another pig run next
        week.
      2,3: >-
        **It lasts one night.** It sputters, and the fence drops for minutes at a time, but the
        reptilius stay out. By dawn it has shorted and burned for good, and the village must be
        empty by dark. The characters spend the day building rafts with [[~person/boss-gus]],
        [[~person/oliver]] and [[~person/captain-basher]]. Late in the afternoon everyone sets off
        for Sandbarra, as reptilius enter the village behind them. They and other swamp creatures
        harry the rafts for an hour. At home, Gus declares in public that the debts are paid. But
        the people of Soggy Hearth come to hate the characters, and make their lives there hard.
      4-6: >-
        **It will not start,** and no villager knows why. The smartest character must
        [[~scene/mm-s7|try to mend it before dark]].
