creature:
  - name: Winged Slasher
    aliases: [Winged Slasher Lizard]
    dv: -5 (-25 flying)
    endurance: 50+d20
    movement: 6m (14m flying)
    initiative: +3
    attacks: 1
    sv: 01-64
    damage: d20+5 (tail; bite d12+2)
    strength: 37
    agility: 67
    accuracy: 64
    intelligence: 7
    willpower: 34
    perception: 87
    valuables: Its skin, worth 65sp
    experience: 45
    morale: Excellent
    size: 7m wingspan
    weight: 47kg
    mutations: none
    text: |
      A leather-winged reptile like a pteranodon, with a blade of bone for a tail. It bites only
      when it cannot swing the tail, such as on the ground.

      **Dive.** If it wins the initiative, it strikes from above and behind. Against that first
      attack, the target gets no DV from a shield, [[skill/dodge|dodging]] or agility.

      **As a mount.** A [[creature/reptilius|reptilius]] can ride one. With a rider it flies 3m
      slower, at 11m.
