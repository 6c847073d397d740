scene:
  - name: The Steel Shutter Door
    id: mm-u7a
    source: MM-U7A
    area: Upper level
    text: |
      ::: aloud
      The rusty shutter has been pulled almost to the floor, and it rattles with the music. It is
      not locked and does not look strong. Lights and shadows flicker in the 15cm gap at the bottom.
      You could lie down and peek under it, or heave it up and face whatever is there.
      :::

      ## Heaving it open

      The door has a counterweight, so a touch sends it crashing up in a shower of rust. The party
      is attacked by 2 skullocks for each character, with the statistics of a
      [[skullock-patroller]].

      - **If the skullocks are not alerted,** first read result 1-4 of the table below. Now everyone
        has seen the party. The skullocks rush out from among the holograms, throw their
        [[javelin|javelins]] and close in with rusty [[knife|knives]].
      - **If they are alerted** (the flag [[~flag/alerted]]), they are standing right at the door,
        and stab with their javelins instead.

      ## Peeking under it

      Read the result to whoever looks.

      ![[peering-under-the-door]]

      ![[javelin-to-the-eye]]

      ![[skullock-door-guard]]

      ## Going in

      After any fight, the party can enter [[scene/mm-u8|##]].

table:
  - name: Peering Under the Door
    source: MM-7
    inputs:
      alerted: flag
    roll: if alerted then d6+3 else d6
    rows:
      1-4: |
        ::: aloud
        Your eyes adjust to the flashing colors. This is a big, high room, whose far right side has
        caved in. Wires cross the floor between curtains and workbenches. Man-shaped machines lie on
        the benches, many without legs or heads, or with crushed chests. Short gray figures in junk
        armor mingle with ghostly blue and green dancers, who cheer the Elvis God as he sings on a
        hologram stage. Through a thin curtain, you see the shapes of more skullocks, cheering at
        something to the north.
        :::
      5+: |
        {peering-under-the-door(roll = 1)}

        ::: aloud
        Then feet in boots and sandals jump in from both sides, and javelin points jab at your eyes!
        :::

        Attack each character who is peeking. Only the DV from agility, dodge and a helmet counts.
        On a hit: {javelin-to-the-eye}

        Then the door flies up, and 2 [[skullock-door-guard|door guards]] for each character charge
        out.

  - name: Javelin to the Eye
    text: For each character who is hit while peeking under the door.
    roll: d6
    rows:
      1: >-
        The point reaches the brain and kills at once. A character with two heads loses only that
        one, which withers and drops off after 2d4 months.
      2,3: >-
        The eye is lost. The character must pass a [[~hazard-check|type D willpower hazard check]]
        or faint for 3d6 minutes, and takes 4d6 damage.
      4,5: >-
        The eye is badly hurt and useless for 6d6 months. Until it heals, the character fights at
        -10 SV.
      6: >-
        The point just misses the eye and cuts the cheek. The scar lowers appearance by {d4+1} for
        good.

creature:
  - name: Skullock Door Guard
    variant-of: creature/skullock
    per-character: 2
    mutations: none
    implants: none
    relics: none
    text: It waits behind [[scene/mm-u7a|##]].
