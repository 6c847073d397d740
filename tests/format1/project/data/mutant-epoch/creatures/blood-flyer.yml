creature:
  - name: Blood Flyer
    dv: 0 (-10 flying)
    endurance: 4+d4
    movement: 1m (8m flying)
    initiative: -1
    attacks: 1
    sv: 01-36
    damage: d3 (each round)
    strength: 3
    agility: 16
    accuracy: 22
    intelligence: 2
    willpower: 24
    perception: 13
    valuables: none
    experience: 5
    morale: Firm
    size: 50cm
    weight: 2.1kg
    mutations: none
    text: |
      A giant mosquito with sharp claws and a beak of bone. Its loud, bobbing flight gives it away,
      but it comes in big swarms and goes for bare skin.

      **Feeding.** Once it hits, it holds on and drains d3 END every round with no further roll.
      When it has drunk 16 END, it lets go and leaves at half speed.

      **Getting it off.** The victim may attack it, and so may a friend with a blade, club or
      missile. Each miss has a 50% chance to go astray: roll that attack against the victim's DV.
      Fire works best. Each round that a torch is held under it, there is a 75% chance that it lets
      go and flies off for a moment.
