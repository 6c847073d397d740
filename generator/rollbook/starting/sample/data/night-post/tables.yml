# yaml-language-server: $schema=../../rollbook.schema.json
# [[Double brackets]] link. {Braces} are rolled: dice, or another table.
table:
  - name: Parcel
    roll: d20
    rows:
      1-8: A love letter for {addressee}
      9-14: "{2d6} overdue bills for {addressee}"
      15-18: A [[bottled-echo]] for {addressee}
      19: A [[spare-tuesday]] for {addressee}
      20: "Two, tied with string: {parcel}; {parcel}"

  - name: Addressee # With no roll, the rows are equally likely.
    rows:
      - the troll under the second bridge
      - a lighthouse, far inland
      - the ghost at number {d100}
      - whoever is being the moon tonight

  - name: Mishap
    roll: 2d6
    rows:
      2-4: The street has moved, and left no forwarding address.
      5-8: "{d4+1} cats demand to see your papers."
      9-11: It is raining upwards.
      12: The parcel wakes up.

  - name: Stable
    rows: every mount
