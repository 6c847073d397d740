table:
  - name: Terrain Pieces
    text: How many pieces of terrain go on the board.
    roll: d6
    rows:
      1: 1
      2-4: 2
      5-6: 3

  - name: Terrain Places
    text: Roll for each piece. A place holds only one piece, so reroll a place that is taken.
    roll: d6
    duplicates: reroll
    rows:
      1: Area 1
      2: Area 2
      3: Area 3
      4: Area 4
      5-6: The center

  - name: Entry Edge
    text: The side of the board where your party comes in.
    roll: d6
    rows:
      1: Edge 1
      2: Edge 2
      3: Edge 3
      4: Edge 4
      5-6: "{entry-edge}"
    errata:
      - printed: One die for sides 1-4
        used: 5-6 is rolled again
        why: A roll of 5 or 6 had no result.
        odds: true

  - name: Line Side
    text: Where a line of enemies starts, as seen from their own edge.
    roll: d6
    rows:
      1-3: From the left
      4-6: From the right
