creature:
  - name: Garnock
    dv: -10 (thick hide)
    endurance: 200+d100
    movement: 5m
    initiative: -1
    attacks: 1 (weapon, fist or bite)
    sv: 01-80
    damage: 3d20+18 (club; fist or bite d20+18)
    strength: 115 (+18 damage)
    agility: 18
    accuracy: 24
    intelligence: 2d4
    willpower: 73
    perception: 22
    appearance: 2d4
    valuables: "{well-off}"
    experience: 125
    morale: Excellent
    size: 4.5m tall
    weight: 530kg
    mutations: "{12%: {QSR-18(times = 1)} | none}"
    implants: none
    text: |
      A rust-red, meat-eating giant, descended from slaves made for building work. It is slow of
      foot and of mind, but deadly in an ambush. It swings an iron beam, a huge tool or some other
      club, and its fists or teeth alone can finish a human.

      Garnocks hunt and patrol alone or in small families. They are always hungry, and think people
      a better meal than most things in the ruins. They live in every sort of country, but keep off
      open ground, where their prey can outrun them.
