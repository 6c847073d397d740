faction:
  - name: Bauhaus
    type: Corporation
    home: Venus
    reputation: Arrogant
    text: >-
      Orderly, cultured and proud of its efficiency, with German, Scandinavian and other European roots.
      Bauhaus is sure that its way is right. All that it builds, pistol or tower, has its proper place.

  - name: Capitol
    type: Corporation
    home: Mars
    reputation: Vain and greedy
    text: >-
      Loud and sure of itself, Capitol carries on the dream of the Americas and was the first to reach
      Mars. It means to lead everyone to peace and plenty. The other corporations do not care to follow.

  - name: Cybertronic
    type: Corporation
    home: "[[luna-city]] (head office, by the second war)"
    reputation: Suspect
    text: >-
      Cold, efficient and new. It sprang up in the Dark Legion period out of parts of [[bauhaus]] and
      smaller pieces of the others. It trusts technology when nobody else dares to, and
      [[the-brotherhood]] despises it.

  - name: Imperial
    type: Corporation
    reputation: Reckless dreamers
    text: >-
      Proud, quarreling clans of British and Commonwealth stock. Imperial feels like the underdog and
      takes every chance to expand. Its explorers, the Conquistadors, set the Dark Legion free by
      accident.

  - name: Mishima
    type: Corporation
    home: Mercury
    reputation: Polluted and short-sighted
    text: >-
      The leader in industry, built on honor, duty and sacrifice. It draws on the Japan of the shoguns,
      imperial China, the industrial giants of the 20th century and their underworlds. The group comes
      before the person.

  - name: Whitestar
    type: Corporation
    home: "[[earth]]"
    reputation: Closed and vengeful
    text: >-
      A blunt, loyal federation under the Tsarina. Its people sat out the flight from [[earth]] in
      bunkers in Siberia and Eastern Europe. Now its warriors and Resectors comb the ice and outer space
      for lost technology.

  - name: The Brotherhood
    type: Other
    text: >-
      It began as the charity of Nathaniel Durand and his brothers. By the Dark Legion period it is a
      religious order that claims to guard the human soul. It draws on the Light to work supernatural
      Arts against [[the-dark-soul]], and innocent people often suffer in that war.

  - name: The Cartel
    type: Other
    text: >-
      Meant as neutral ground where the corporations could settle quarrels, it is mostly deadlocked and
      full of spies. Its great success is the Doomtroopers: the finest soldiers alive, who raid the
      Apostles' Citadels and seldom return.

  - name: Luna PD
    type: Other
    home: "[[luna-city]]"
    text: >-
      The police of [[luna-city]], founded by [[capitol]]. Local officers work beside investigators on
      loan from every corporation. It has too little money and too many masters, so it often hires
      [[freelancers]].

  - name: Freelancers
    type: Other
    text: >-
      People who left the corporations out of frustration, bad luck in politics or a taste for adventure.
      They live on quiet jobs for shady executives, [[luna-pd]], [[the-cartel]] and [[the-brotherhood]].
      It is a hard life, but most think the freedom is worth it.
