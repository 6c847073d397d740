table:
  - name: Bad Dice
    rows:
      - "{3d1!}"
      - "{999999999d6}"
      - "{1d0}"
      - "{1d6/0}"
      - "{2d6kh3}"
      - "{d6r<7}"
      - "{d2000000}"
      - "{1001 times: a rat}"
      - "{2d6 +}"
      - "{2d6 coins"
  - name: Again
    roll: d6 +
    rows:
      1: "{again}"
      2-6: Rats
