creature:
  - name: Rubble Spider
    aliases: [Cement Crawler]
    dv: -25
    endurance: 10+d20
    movement: 7m
    initiative: +3
    attacks: 1 bite
    sv: 01-55
    damage: d8 (and type B sleep poison)
    strength: 16
    agility: 56
    accuracy: 32
    intelligence: 6
    willpower: 38
    perception: 57
    valuables: none
    experience: 25
    morale: Average
    size: 1.1m
    weight: 52kg
    mutations: none
    text: |
      A spider the color of concrete. Its studs and curved spikes guard it well but slow it down.
      Groups of them string webs over pits, passages and elevator shafts, and from tower to tower.

      **Ambush.** Its initiative bonus comes from dropping out of a tree or ruin as the encounter
      begins. If it wins, it lands in the middle of the party and bites.

      **Poison.** Its bite carries type B sleep poison, which lasts d6 hours.

      **Webs.** These seldom trouble anyone of human size, but whoever runs or falls into a fresh
      one sticks. Pulling free takes a type E strength [[page/hazard-checks|hazard check]]. A blade
      always hits the web, and cuts through after 40+d20 damage.

      **Cocoons.** A sleeping victim is wrapped up and hung 2d20 meters high. After 3d6 hours all
      the spiders come to feed, and each drains d6 END a round. There are two ways to break out: a
      type D strength hazard check, tried once every half hour, or a beam mutation, which always
      hits. The cocoon has 30+d20 END.
