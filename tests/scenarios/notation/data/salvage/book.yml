title: Salvage
notation:
  dX+dY: max(dX, dY)
  +N to hit: d20
text: |
  Fans cut for d4+d4+d4.

  If you fall, you lose 3d6!
