attribute:
  - name: Agility
    text: |
      Balance, reflexes, and nimble hands and body.

      ![[every skill where attribute = agility]]

  - name: Awareness
    text: |
      Sharp senses, instinct and hunches.

      ![[every skill where attribute = awareness]]

  - name: Coordination
    text: |
      Aim, and a sense of where things are.

      ![[every skill where attribute = coordination]]

  - name: Intelligence
    text: |
      Thinking clearly and putting it to use.

      ![[every skill where attribute = intelligence]]

  - name: Mental Strength
    text: |
      Resolve, and a mind that holds up under strain.

      ![[every skill where attribute = mental-strength]]

  - name: Personality
    text: |
      Presence and manners, for charming or frightening people.

      ![[every skill where attribute = personality]]

  - name: Physique
    text: |
      Health and staying power.

      ![[every skill where attribute = physique]]

  - name: Strength
    text: |
      Muscle.

      ![[every skill where attribute = strength]]
