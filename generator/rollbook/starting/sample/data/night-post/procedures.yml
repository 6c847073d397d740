# yaml-language-server: $schema=../../rollbook.schema.json
procedure:
  - name: New Carrier
    steps:
      - pluck: d6 + 4
      - ride: stable
    card:
      Pluck: "{pluck}"
      Mount: "{ride}"
      First parcel: "{parcel}"
    counters: [pluck]

  - name: Delivery
    text: Roll your mount's speed against the distance.
    inputs:
      ride: every mount
      distance: {type: number, default: 6, min: 1}
    steps:
      - pace: ride.speed
      - on-time: pace >= distance
    success: on-time
    card:
      Pace: "{pace}"
      Result: "{on-time: Signed for, with a biscuit. | Late. Lose 1 Pluck. {mishap}}"
