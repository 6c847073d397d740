creature:
  - name: Cinder Toad
    dv: -8
    endurance: 20+2d6
    movement: 4m
    initiative: -1
    attacks: 1
    sv: 01-55
    damage: d10
    strength: 30
    agility: 18
    accuracy: 35
    intelligence: 3
    willpower: 20
    perception: 28
    appearing: d4+1
    valuables: "{20%: {very-poor} | none}"
    experience: 16
    morale: Firm
    size: 1.2m
    weight: 50+d20kg
    mutations: "{50%: [[cinder-spit]] | none}"
    text: >-
      A toad as big as a barrel, gray as the ash that it sleeps under. It is drawn to warm ground,
      and travelers often wake to find a few sitting in the remains of the camp fire.
