procedure:
  - name: Story So Far
    text: Tick what has happened in [[page/muddy-mayhem]]. The card says where each thing matters.
    inputs:
      outlaws: {type: yes/no, keep: true, label: Outlaws}
      lotion: {type: yes/no, keep: true, label: Bug-away lotion worn}
      entrance-alerted: {type: yes/no, keep: true, label: Entrance guards alerted}
      id-card: {type: yes/no, keep: true, label: ID card found}
      maria: {type: yes/no, keep: true, label: Maria is with the party}
      ambushers: {type: yes/no, keep: true, label: Karaoke ambushers unnoticed}
      beams: {type: yes/no, keep: true, label: Laser beams tripped}
      noisy-climb: {type: yes/no, keep: true, label: Noisy climb}
      bulb-crew: {type: yes/no, keep: true, label: Light bulb crew beaten}
      alerted: {type: yes/no, keep: true, label: Skullocks alerted}
      miners: {type: yes/no, keep: true, label: Miners freed}
      east-cave: {type: yes/no, keep: true, label: East cave explored}
      quick-win: {type: yes/no, keep: true, label: Lair won within 20 rounds}
      generator: {type: yes/no, keep: true, label: Generator taken}
      nigel-escaped: {type: yes/no, keep: true, label: Nigel escaped}
      truce: {type: yes/no, keep: true, label: Truce with Kane}
      wall-down: {type: yes/no, keep: true, label: Low wall knocked down}
      krooty-dead: {type: yes/no, keep: true, label: Krooty dead}
      zasher-dead: {type: yes/no, keep: true, label: Zasher dead}
      sawndraa-lost: {type: yes/no, keep: true, label: Sawndraa dead or lost}
      collette-dead: {type: yes/no, keep: true, label: Collette dead}
    steps:
      - flags: >-
          [outlaws, lotion, entrance-alerted, id-card, maria, ambushers, beams, noisy-climb,
          bulb-crew, alerted, miners, east-cave, quick-win, generator, nigel-escaped, truce,
          wall-down, krooty-dead, zasher-dead, sawndraa-lost, collette-dead]
      - if count(flags) = 0:
          - say: No flag is set yet.
    card:
      Outdoors:
        Outlaws: "{outlaws: Their debts stand in every ending of [[scene/mm-s7|MM-S7]].}"
        Bug-away lotion worn: "{lotion: Roll [[bug-away-effect]] whenever insects attack.}"
        Entrance guards alerted: >-
          {entrance-alerted: They wait in ambush in [[scene/mm-m1|MM-M1]], not in
          [[scene/mm-m2|MM-M2]].}
      Main level:
        ID card found: >-
          {id-card: The combot in [[scene/mm-u8-c|MM-U8-C]] spares whoever carries it.}
        Maria is with the party: >-
          {maria: She knows the drums in [[scene/mm-m12|MM-M12]] and the miners in
          [[scene/mm-u5|MM-U5]], and means to kill Kane and Collette.}
        Karaoke ambushers unnoticed: >-
          {ambushers: They shoot from behind in [[scene/mm-m10|MM-M10]], when the turret does.}
        Laser beams tripped: >-
          {beams: Nigel fires the turret of [[scene/mm-m10-a|MM-M10-A]], so it is not safe to pass
          in [[scene/mm-m11|MM-M11]].}
        Noisy climb: >-
          {noisy-climb: Guards meet the climbers in [[scene/mm-u1-a|MM-U1-A]], and there may be no
          time to search [[scene/mm-u2|MM-U2]].}
      Upper level:
        Light bulb crew beaten: "{bulb-crew: The hall in [[scene/mm-u3|MM-U3]] is empty.}"
        Skullocks alerted: >-
          {alerted: They are ready in [[scene/mm-u6a|MM-U6A]], [[scene/mm-u7|MM-U7]],
          [[scene/mm-u7a|MM-U7A]] and [[scene/mm-u8-a|MM-U8-A]].}
        Miners freed: >-
          {miners: They follow the party, and die charging any archers in [[scene/mm-u6a|MM-U6A]].}
        East cave explored: >-
          {east-cave: Krush does not answer the call in [[scene/mm-u9-d|MM-U9-D]].}
        Lair won within 20 rounds: >-
          {quick-win: Krooty waits with a grenade in [[scene/mm-u9-a|MM-U9-A]].}
        Generator taken: >-
          {generator: The mound is dark, and the village can be saved in [[scene/mm-s7|MM-S7]].}
        Nigel escaped: >-
          {nigel-escaped: He tries to hide on the barge, and strikes after [[scene/mm-s6|MM-S6]].}
        Truce with Kane: "{truce: [[scene/mm-s2|MM-S2]] gives way to [[scene/a-deal-with-kane]].}"
      Zip line and barge:
        Low wall knocked down: "{wall-down: No later rider in [[scene/mm-s1|MM-S1]] can hit it.}"
        Krooty dead: >-
          {krooty-dead: Zasher is alone in [[scene/mm-u9-d|MM-U9-D]]. Krooty cannot threaten
          Sawndraa in [[scene/mm-s4|MM-S4]].}
        Zasher dead: "{zasher-dead: She cannot threaten Sawndraa in [[scene/mm-s4|MM-S4]].}"
        Sawndraa dead or lost: >-
          {sawndraa-lost: She cannot guide the barge in [[scene/mm-s6|MM-S6]], or start the
          generator in [[scene/mm-s7|MM-S7]].}
        Collette dead: "{collette-dead: She cannot guide the barge in [[scene/mm-s6|MM-S6]].}"
