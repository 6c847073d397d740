flag:
  - name: Outlaws
    text: Their debts stand in every ending of [[scene/mm-s7|#]].

  - name: Bug-away lotion worn
    id: lotion
    text: Roll [[bug-away-effect]] whenever insects attack.

  - name: Entrance guards alerted
    id: entrance-alerted
    text: They wait in ambush in [[scene/mm-m1|#]], not in [[scene/mm-m2|#]].

  - name: ID card found
    id: id-card
    text: The combot in [[scene/mm-u8-c|#]] spares whoever carries it.

  - name: Maria is with the party
    id: maria
    text: >-
      She knows the drums in [[scene/mm-m12|#]] and the miners in [[scene/mm-u5|#]], and means to
      kill [[kane]] and [[catwalk-collette|Collette]].

  - name: Karaoke ambushers unnoticed
    id: ambushers
    text: They shoot from behind in [[scene/mm-m10|#]], when the turret does.

  - name: Laser beams tripped
    id: beams
    text: >-
      [[nigel]] fires the turret of [[scene/mm-m10-a|#]], so it is not safe to pass in
      [[scene/mm-m11|#]].

  - name: Noisy climb
    text: >-
      Guards meet the climbers in [[scene/mm-u1-a|#]], and there may be no time to search
      [[scene/mm-u2|#]].

  - name: Light bulb crew beaten
    id: bulb-crew
    text: The hall in [[scene/mm-u3|#]] is empty.

  - name: Skullocks alerted
    id: alerted
    text: >-
      They are ready in [[scene/mm-u6a|#]], [[scene/mm-u7|#]], [[scene/mm-u7a|#]] and
      [[scene/mm-u8-a|#]].

  - name: Miners freed
    id: miners
    text: They follow the party, and die charging any archers in [[scene/mm-u6a|#]].

  - name: East cave explored
    id: east-cave
    text: >-
      [[krush]] does not answer the call in [[scene/mm-u9-d|#]].

  - name: Lair won within 20 rounds
    id: quick-win
    text: >-
      [[krooty]] waits with a grenade in [[scene/mm-u9-a|#]].

  - name: Generator taken
    id: generator
    text: The mound is dark, and the village can be saved in [[scene/mm-s7|#]].

  - name: Nigel escaped
    text: He tries to hide on the barge, and strikes after [[scene/mm-s6|#]].

  - name: Truce with Kane
    id: truce
    text: >-
      [[scene/mm-s2|#]] gives way to [[scene/a-deal-with-kane]].

  - name: Low wall knocked down
    id: wall-down
    text: No later rider in [[scene/mm-s1|#]] can hit it.

  - name: Krooty dead
    text: >-
      [[person/zasher|Zasher]] is alone in [[scene/mm-u9-d|#]]. Krooty cannot threaten [[sawndraa]]
      in [[scene/mm-s4|#]].

  - name: Zasher dead
    text: She cannot threaten [[sawndraa]] in [[scene/mm-s4|#]].

  - name: Sawndraa dead or lost
    id: sawndraa-lost
    text: She cannot guide the barge in [[scene/mm-s6|#]], or start the generator in [[scene/mm-s7|#]].

  - name: Collette dead
    text: She cannot guide the barge in [[scene/mm-s6|#]].
