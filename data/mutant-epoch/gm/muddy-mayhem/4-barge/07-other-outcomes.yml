scene:
  - name: Prisoners to Kane
    id: prisoners-to-kane
    source: Other Outcome 1
    area: Other outcomes
    text: |
      Use this if the characters surrender to Kane's band, are knocked out, or are captured in some
      other way.

      [[person/kane]] is furious that the village sent fighters after him. He takes their gear and
      has them tied to the racks in the [[scene/mm-u7]], for the young skullocks to jeer at and
      torment. Then they are beaten, roped in a line, and marched over the lake walkway and east to
      [[iron-rooster]]. He means them to row it for the rest of their lives.

      At the oars they are underfed and mistreated every day, and never heal above 50% of their
      endurance. Give them a chance to escape, or to break loose and seize the barge
      ([[scene/mm-s4|#]]).

  - name: A Deal with Kane
    id: a-deal-with-kane
    source: Other Outcome 2
    area: Other outcomes
    text: |
      [[person/kane]] bargains only because he is losing. His offer ([[scene/mm-u10|#]]) is
      [[person/sawndraa]] and the generator in return for his freedom. Still, he is impressed that
      the characters reached him at all. He would truly like to hire them, to raid small swamp
      villages with him until he finds a new base.

      When the time comes, {71%: he keeps his word | he breaks his word}.

      If he keeps it, he boards his barge and rows north, leaving the party and Sawndraa in the
      swamp. Loose wood and the timbers of the dock will make a sound raft. Sawndraa knows the
      waterways and guides it home. She connects [[smokey]] and charges the energy fence in time to
      save Soggy Hearth ([[scene/mm-s7|#]]). The characters are heroes, and are given a
      burnt-out hut to rebuild and keep for good.

      If he breaks it and the party loses the fight, go to [[scene/prisoners-to-kane]].
