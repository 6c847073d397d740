scene:
  - name: Upper North Hall
    id: mm-u6
    source: MM-U6
    area: Upper level
    text: |
      ::: aloud
      This cracked hall is 3 meters wide and a little over 20 long. Sand has trickled into small
      heaps along the walls. At the far end a battered door lies flat, and a bigger room opens past
      it. You hear loud music, hoots, shrieks and a bottle smashing. A torch in the wall gutters
      out, leaving strings of colored lights that pulse with the beat.
      :::

      The music plays either way, but the welcome depends on the flag [[~flag/alerted]].

      - If a skullock got away to warn [[person/kane]], go to [[scene/mm-u6a|##]].
      - If none did, go to [[scene/mm-u6b|##]].

  - name: Skullocks Alerted
    id: mm-u6a
    source: MM-U6A
    area: Upper level
    text: |
      ::: aloud
      Four skullock archers wait 18 meters up the hall, two on their knees and two standing behind.
      They shelter behind an iron screen, a meter high, that rolls on two old tires. It looks
      bulletproof. One of them yells, “Fire!”
      :::

      Roll initiative. The four [[creature/skullock|skullocks]] have [[bow|bows]] and
      [[machete|machetes]]. Their screen closes off the whole passage.

      ![[archer-screen]]

      - If the party freed the four miners in [[~scene/mm-u5|#]] (the flag [[~flag/miners]]), they
        charge ahead, roaring, with their pipes raised. They die trying to reach the archers.
      - If the party charges, it can fight across the screen, though awkwardly. The front two
        skullocks drop their bows and use machetes. The back two reload, fall back 4m into the room
        behind, and shoot at the heads of taller characters who try to climb over.
      - The archers are so bunched up that one blast of buckshot, the standard shotgun shell,
        attacks all four.

      After the fight, the screen is easy to hop over or take along. Go on to
      [[scene/mm-u7|##]].
    notes:
      - The archers have no stat block of their own in print.

  - name: Skullocks Unaware
    id: mm-u6b
    source: MM-U6B
    area: Upper level
    text: |
      The skullocks have no idea that anyone has reached this floor. The party may have the four
      miners ([[~scene/mm-u5|#]]) along; without [[person/maria]], it does not know that one is her
      father. See what happens on the way up the hall.

      ![[upper-north-hall-events]]

      ![[shotgun-arm-skullock]]

      Go on to [[scene/mm-u7|##]].

table:
  - name: Upper North Hall Events
    roll: d6
    rows:
      1,2: |
        **Patrol.**

        ::: aloud
        A stooped, brawny figure with a face like a skull steps in at the far end. A mechanical eye
        looks you over. Up comes its left arm, which from the elbow down is a stubby gun with a drum
        magazine. Its cry of “Intruders!” is lost in the music, and it takes aim.
        :::

        If this [[shotgun-arm-skullock]] wins initiative, its blast attacks the first three people
        in the hall. If any gun is fired, {3 in 6: the base hears it, so set the flag
        [[~flag/alerted]] | nobody else hears it}.
      3,4: |
        **Cheering.**

        ::: aloud
        A crowd of hoarse voices roars above the music, then chants, “Kane! Kane! Kane!” The noise
        comes from somewhere past the room, 6 meters wide, that you can see ahead.
        :::
      5,6: Nothing happens, and the way is clear.
    errata:
      - printed: "1.2"
        used: 1,2
        why: A full stop stands in place of the comma.

creature:
  - name: Shotgun-Arm Skullock
    variant-of: creature/skullock
    dv: -30 (alloy plated)
    armor: Alloy plating
    endurance: 44
    movement: 4m
    attacks: 1 shotgun blast or pummeling
    sv: 01-65 (shotgun)
    damage: 3d10 (shotgun)
    other-attacks:
      - {name: Pummeling, sv: 01-70, damage: d20 (stun), traits: [stun-only]}
    strength: 54
    agility: 12
    intelligence: 9
    appearance: 4
    appearing: 1
    weapons: Its shotgun arm
    valuables: "{3d6+6} shotgun shells, loaded in its arm"
    experience: 50
    morale: Excellent
    size: 1.6m tall
    weight: 120kg
    mutations: none
    implants: A semi-automatic shotgun arm and an optical implant
    relics: none
    text: |
      This cyborg patrols the upper north hall ([[scene/mm-u6b|#]]). Its shotgun fires once a
      round. A blast can strike up to three man-sized targets who are bunched or lined up in a space
      3m wide.

      Cut free, the gun sells for {400+2d100}sp, not counting any shells taken from it. In a game
      with the full Hub Rules, you may let a robotics technician remove it with care and fit it to
      another cyborg.

item:
  - name: Archer Screen
    aliases: [Pavis]
    text: >-
      An iron wall 1m tall, mounted on two old tires. Everyone who crouches behind it gains -20 DV.
      Two characters can push it 3m a round.
