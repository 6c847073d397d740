place:
  - name: Earth
    text: >-
      Ruined, abandoned and thought to be dead. Much of it is unexplored, and it is no place for
      visitors. Only [[whitestar]] is known to survive there.

  - name: Luna City
    aliases: [Luna]
    text: |
      The main setting: the largest city ever built, covering nearly all of the partly terraformed Moon.
      Locals just say "the City". Every corporation has a large base here. By the Second Dark Legion War
      it also holds the first Cathedral of [[the-brotherhood]] and the head office of [[cybertronic]].

      Its five sectors are the Ancient Heart, the Perimeters, the Industrial Districts, the Spaceports
      and the Outskirts. The Undercity and the Spaceship Graveyard are unofficial districts. There are
      plenty of corners where [[the-dark-symmetry]] can grow.

  - name: Inner System
    text: >-
      The corporations' terraformed worlds, home to millions. Venus has jungles and icy poles, Mars has
      great cities and hot plains, Mercury is settled underground, and the Asteroid Belt has a bit of
      everything.

  - name: Outer System
    text: >-
      Jupiter, Saturn, Uranus, Neptune, Pluto and Nero. The Dark Legion took most of the few colonies
      here in the first war and made the region its heartland. By the second war, [[cybertronic]] and
      [[imperial]] have forward bases here again.
