procedure:
  - name: Harvest
    inputs:
      season: Spring, Summer
      Bee Lore: number
    steps:
      - roll: d20
      - skill: d6 + Bee Lore
      - good: roll => 10
      - result: You get honey
      - Go home
      - if roll > 10: say Sweet
    success: roll > 10

  - name: Capitals
    steps:
      - Jars: d6
      - Add to jars: 1
      - If jars > 3:
          - Say: A good year
      - Else if jars > 2:
          - Stop: A fair year
      - Else:
          - Mood: {Text: Glum}
      - motto: {text: Hot, sweet}
      - GM: true
    card:
      GM: true
