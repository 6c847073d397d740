scene:
  - name: Collapsed South Room
    id: mm-m8
    source: MM-M8
    area: Main level
    text: |
      ::: aloud
      The door has been broken outward. The room is 18 meters long and about 6 wide, and its whole east
      wall has fallen in. At the far end, sheet metal lies on the floor under hundreds of kilograms of
      concrete and iron beams. Even from here you can hear something clawing at it from below. You see
      nothing of value, just fish bones and stinking dung.
      :::

      If the characters are rash enough to clear away the weights, roll for what comes up.

      ![[under-the-floor]]

      The door leads back to [[scene/mm-m4|##]].

table:
  - name: What Lies under the Floor
    id: under-the-floor
    roll: d6
    rows:
      1,2: >-
        An albino, two-headed [[creature/garnock]] from the depths. It eats any character that it
        catches.
      3,4: >-
        {4d6} [[creature/wadango-reptilius|reptilius]] warriors with clubs. The mound is deep in their
        land and they mean to take it. They kill and cook humans and skullocks alike.
      5,6: >-
        A [[creature/hydra-worm]]. It hunts through the whole level, eats whoever it catches and makes
        its lair here. That night it lays {3d6} eggs.
