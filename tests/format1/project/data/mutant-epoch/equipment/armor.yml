armor:
  - name: No Armor
    worn: Body
    dv: 0
    layered: no
    text: Ordinary clothes, or none.

  - name: Furs, Skins or Hides
    id: furs
    aliases: [Furs, Skins, Hides]
    class: Archaic
    worn: Body
    dv: -3
    movement: -0.25m
    weight: 1kg
    cost: d8+4sp
    layered: no
    text: They catch fire easily. While they burn, add +1 damage each round.

  - name: Leather Jacket
    class: Archaic
    worn: Body
    dv: -5
    movement: -0.25m
    weight: 2kg
    cost: d12+8sp
    layered: yes

  - name: Leather
    aliases: [Leather Armor]
    class: Archaic
    worn: Body
    dv: -10
    movement: -0.25m
    weight: 4kg
    cost: d20+14sp
    layered: no

  - name: Heavy Leather
    class: Archaic
    worn: Body
    dv: -14
    movement: -0.5m
    weight: 7kg
    cost: d20+30sp
    layered: no

  - name: Studded Leather
    class: Archaic
    worn: Body
    dv: -12
    movement: -0.5m
    weight: 5kg
    cost: d20+20sp
    layered: no

  - name: Lizard Scale
    class: Archaic
    worn: Body
    dv: -11
    movement: -1m
    weight: 5kg
    cost: d20+18sp
    layered: no

  - name: Breastplate
    class: Archaic
    worn: Body
    dv: -15
    movement: -0.5m
    weight: 10kg
    cost: 2d20+70sp
    layered: yes

  - name: Part Plate
    class: Archaic
    worn: Body
    dv: -25
    movement: -1.5m
    weight: 24kg
    cost: d100+140sp
    layered: no

  - name: Junk Armor
    class: Archaic
    worn: Body
    dv: -12
    movement: -0.5m
    weight: 4kg
    cost: d20+14sp
    layered: no

  - name: Heavy Junk Armor
    class: Archaic
    worn: Body
    dv: -17
    movement: -1.5m
    weight: 18kg
    cost: d20+70sp
    layered: no

  - name: Scrap Relic
    aliases: [Scrap Relic Armor]
    class: Relic
    worn: Body
    dv: -20
    movement: -0.75m
    weight: 3kg
    cost: 2d100+400sp
    layered: no

  - name: Sports Padding
    class: Relic
    worn: Body
    dv: -18
    movement: -0.75m
    weight: 3kg
    cost: 200+2d100sp
    layered: no

  - name: Ballistic Vest
    class: Relic
    worn: Body
    dv: -4 (-20 against bullets)
    movement: -0.25m
    weight: 1kg
    cost: 300+d1000sp
    layered: yes

  - name: Standard Shield
    class: Archaic
    worn: Shield
    dv: -5
    movement: -0.25m
    weight: 3kg
    cost: d10+4sp

  - name: Junk Shield
    class: Archaic
    worn: Shield
    dv: -6
    movement: -0.5m
    weight: 6kg
    cost: d12+7sp

  - name: Junk Helmet
    class: Archaic
    worn: Helmet
    dv: -3
    movement: -0.25m
    weight: 1.5kg
    cost: d10+9sp

  - name: Iron Helmet
    class: Archaic
    worn: Helmet
    dv: -4
    movement: -0.25m
    weight: 1.5kg
    cost: 18sp

  - name: Army Helmet
    class: Relic
    worn: Helmet
    dv: -5
    movement: -0.25m
    weight: 2kg
    cost: 200+d100sp
