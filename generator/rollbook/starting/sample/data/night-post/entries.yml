# yaml-language-server: $schema=../../rollbook.schema.json
mount:
  - name: Lantern Moth
    speed: 2d6
    load: 4
    temper: Distracted
    text: Fast and silent, until it passes a lit window.

  - name: Retired Carousel Horse
    speed: 1d6+3
    load: 90
    temper: Proud
    text: Gets there in the end, but prefers to turn left.

  - name: Roof Snail
    speed: 1d4+2
    load: 200
    temper: Gentle
    text: Goes straight over whatever is in the way. Will trade its lettuce for a [[spare-tuesday]].

curio:
  - name: Bottled Echo
    postage: 2
    text: Uncork it to hear the last 1d6 words that were said to it.

  - name: Spare Tuesday
    postage: 7
    text: Hardly used. Unfold it to try a failed [[delivery]] again.

  - name: The Last Letter
    gm: true # A secret: it is not in the players' edition.
    postage: 0
    text: It is addressed to the Postmaster, who has been three owls in a coat since spring.
