creature:
  - name: Hydra Worm
    dv: 0
    endurance: 50 (body; each head 10+d20)
    movement: 5m
    initiative: -1
    attacks: "{2d4} bites, one for each head"
    sv: 01-60
    damage: d10 (each bite)
    strength: 43
    agility: 31
    accuracy: 44
    intelligence: 4
    willpower: 19
    perception: 43
    appearing: 1
    valuables: none
    experience: 95
    morale: Firm
    size: 4.4m
    weight: 680kg
    mutations: none
    text: |
      A many-headed worm that hunts alone in ruins and damp country. It does not burrow. Leaves,
      dust and litter stick to its slime and hide it well. Each head is on a thick neck 3m long.

      **Ambush.** If the worm wins the initiative, someone has almost trodden on it. It starts in
      melee range and bites with every head.

      **Hard to kill.** It dies only when all its heads are cut off. When its body has taken 50
      damage or is otherwise killed, it cannot move, but the heads still bite whatever they can
      reach. In an hour it turns one head into a new body and crawls away.
