term:
  - name: Chronicle point
    aliases: [Chronicle points]
    text: A player's resource. One buys an extra d20 for a test, already showing a 1.

  - name: Complication
    aliases: [Complications]
    text: A setback caused by a Repercussion. It never turns a success into a failure.

  - name: Dark Symmetry die
    aliases: [Dark Symmetry dice]
    text: A d6 for damage and effects. 1 and 2 count as shown, 3 to 5 count nothing, and 6 is an icon.

  - name: Dark Symmetry Icon
    aliases: [DSI]
    text: A 6 on a Dark Symmetry die. It can set off a special ability, such as a weapon quality.

  - name: Dark Symmetry point
    aliases: [Dark Symmetry points]
    text: The game master's resource, spent to start events and use enemies' special abilities.

  - name: Dread
    text: Something that widens a character's Repercussion range. Its rules are not in this book.

  - name: Expertise
    text: Mastery of a skill. It is added to the attribute to give the TN.

  - name: Focus
    text: Depth of practice in a skill. Each d20 at or under it scores an extra success.

  - name: Momentum
    text: Successes beyond the difficulty. Spend them at once, or bank them for the group.

  - name: NPC
    aliases: [NPCs]
    text: A non-player character, run by the game master.

  - name: Repercussion
    aliases: [Repercussions]
    text: >-
      A d20 that shows 20, or falls in a wider range for some characters. The game master adds a
      Complication or takes two Dark Symmetry points.

  - name: TN
    aliases: [target number]
    text: Attribute plus Expertise. Each d20 at or under it scores a success.
