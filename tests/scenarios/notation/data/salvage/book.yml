title: Salvage
notation:
  dX+dY: max(dX, dY)
  +N to hit: d20
text: |
  Roll 2d6 — 7 wins.

  If you fall, you lose 3d6!
