creature:
  - name: Blarg Beast
    attacks: Three claws that slash and grab, or a [[blarg-dive]]
    special: A field of time ripples surrounds it. A magical trap that drains its energy can stop this.
    text: |
      A raging, three-armed demon that comes from the shadow world through [[sottle-berries]]. When it
      grabs someone, a second mouth opens in its belly.

      The posts give no hit points, AC or claw damage, and do not say what the time ripples do.

item:
  - name: Nictitating Field
    blocks: 10
    block-chance: 50%
    text: A force field that blinks on and off. Check for each attack separately.

  - name: Swamp Orca Force Field
    blocks: 50 (100 when narrowed to 90 degrees)
    text: >-
      The shield on the party's hovercraft. It covers every side and is back at full strength when each
      round starts. It can be narrowed to an arc as small as 90 degrees. A character in its control seat
      can steer it by giving up that round's actions.

  - name: Sottle Berries
    text: >-
      Black berries chewed by the women of the Sottle clans. They stain the lips dark red, whiten the
      teeth and freshen the breath. Their seeds are a one-way door from the shadow world: a chewer who
      loses her temper can be possessed by a [[blarg-beast]]. They also work as a focus to summon one.

  - name: Hurkool Leaf
    text: >-
      A leaf chewed by Sottle men. It keeps them dazed and very slow, but lets them fight with huge
      strength when pushed.

  - name: Soul Cube
    text: >-
      A sugar cube with a human spirit trapped inside. A beast that ate several became intelligent and
      gained a perfect memory.
