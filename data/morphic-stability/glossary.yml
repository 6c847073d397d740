term:
  - name: MSTB
    text: >-
      Morphic Stability: how well a body resists mutation. It starts between 1 and 10, and higher is
      safer.

  - name: Mutation threshold
    aliases: [threshold]
    text: A character who fails the save mutates if their MSTB is under this number. Equal is safe.

  - name: Mutagen class
    text: The strength of a mutagen, from 1 to 10.
