procedure:
  - name: Treasure Rolls
    text: Several finds from the [[treasure-table]] at once, each with its value.
    inputs:
      finds: {type: number, label: Number of rolls, default: 3, min: 1, max: 100}
    steps:
      - found: treasure-table(times = finds)
    card:
      Finds:
        for each find in found: "{find.item} (**{shown(find.value)}**)"
      Rolls: "{finds} on the [[treasure-table]]"
