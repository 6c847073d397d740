creature:
  - name: Skullock
    aliases: [Gremlins, Peskies, Rubble robbers, Nuke-goblins]
    dv: -12 (junk armor)
    armor: "[[junk-armor]]"
    endurance: 10+d20
    movement: 7m
    initiative: +1
    attacks: 1 weapon
    sv: 01-50
    damage: d12 (javelin; knife d8)
    strength: 24
    agility: 33
    accuracy: 30
    intelligence: 2d6
    willpower: 40
    perception: 45 (+1 initiative)
    appearance: 3d6
    weapons: "[[javelin]] and [[knife|knife]]"
    valuables: "{very-poor}"
    experience: 20
    morale: Average
    size: 1.3m tall
    weight: 50kg
    mutations: "{10%: {QSR-18(times = 1)} | none}"
    implants: "{1 in 20: {QSR-16(times = 1)} | none}"
    relics: "{1 in 20: {WC-R} | none}"
    text: |
      The commonest humanoid of the age: small, wiry and long-armed, with gray or olive skin, little
      red eyes, blunt ears, a dog's teeth and a foul smell. The ancients are thought to have made
      them as throwaway soldiers. One is weak and dim, but they are fierce and breed very fast.

      **In battle.** They dress in rags and junk armor, hurl javelins, then rush in with knives.

      **Relics.** Living in ruins and tunnels, they dig up plenty. They can wear altered
      [[scrap-relic|scrap relic armor]] and use simple relic arms: rifles, pistols, submachine guns,
      grenades, rocket launchers and the like. Computers, robot programming, advanced weapons and
      refilling spent casings are beyond them.

      **Leaders.** A skullock can gain ranks. Once in a while a great one raises an army and invades
      its neighbors, until greed and quarrels over tribe and faith break it up a few weeks later.

      **Among humans.** They speak the local language badly, and in places trade with human towns. A
      clever one or a misfit may join a team of adventurers, disguised with a wig, cloak, makeup and
      perfume. People who are half skullock and half human have grown more common of late.
