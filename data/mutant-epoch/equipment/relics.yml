relic:
  - name: Anti-toxin Injector
    text: |
      One dose in a needle, made for soldiers to use on themselves. Inject it before, or just
      after, meeting a toxin such as venom, poison gas or a bio-weapon.

      It acts within d6 rounds, and it {84%: works | fails}.

  - name: Assault Rifle
    also: weapon
    class: Relic
    sv: +12
    rate: 3
    damage: d20
    range: 900m
    hands: 2
    strength: 18
    ammo: Rifle ammo, in clips of 30
    weight: 5kg
    value: 2000+d1000sp
    traits: [firearm]
    text: |
      Only the [[auto-pistol]] turns up more often. The design has barely changed since 1960, but
      its alloy and plastic parts resist corrosion, and it is reliable and easy to look after.

      It fires standard rifle ammo, though high caliber and pistol caliber models exist. Modern
      ones take extras such as a 100 round drum, an ammo belt or a night scope.

      **As found:** {73%: a standard model | a bull-pup, with the magazine behind the trigger}
      {9%: with a grenade launcher and [[fragmentation-grenade|fragmentation grenades]] ({d4})}.

      **Grenade launcher.** This M203 style pump action sits under the barrel. It holds four
      grenades and fires one a round, to 100m.
    errata:
      - printed: d3 grenades, and then d4
        used: d4
        why: One paragraph gives both for a launcher as found, and calls d4 the default.

  - name: Auto Pistol
    aliases: [Automatic Pistol]
    also: weapon
    class: Relic
    sv: +12
    rate: 2
    damage: d20
    range: 250m
    hands: 1
    ammo: Pistol ammo, in a clip of 20
    weight: 1.1kg
    value: 1400+d1000sp
    traits: [firearm]
    text: |
      The commonest relic weapon, carried for centuries by soldiers, police and criminals. It can
      fire single shots or at its full rate.

      **As found:** {4%: an officer's deluxe model, with a clip of 30 and a rate of 3 | the usual
      model}.

  - name: Ballistic Shield
    also: armor
    class: Relic
    worn: Shield
    dv: -5 (-22 against bullets)
    movement: -0.5m
    weight: 3kg
    cost: 300+d1000sp
    text: >-
      A square, slightly curved SWAT shield in blue or black. It is some help against blades and
      excellent against bullets. A window of 5 by 10cm slides open, so that you can aim a gun or
      pepper spray from behind it.

  - name: Light Combot
    aliases: ["Combot, Light"]
    also: creature
    power: Two power packs, one for its weapons and one to run on
    dv: -25
    endurance: 40
    movement: 7m
    initiative: 0
    attacks: Laser carbine or spring spike
    sv: 01-80 (carbine)
    damage: 2d20+10 (carbine)
    other-attacks:
      - {name: Spring spike, sv: 01-62, damage: d12+12}
    strength: 80 (+10 damage)
    agility: 40
    accuracy: 54 (+10)
    intelligence: 34
    willpower: 110
    perception: 34
    experience: 50
    morale: Not applicable
    size: 2.1m tall
    weight: 120kg
    text: |
      The commonest robot, mass produced in hundreds of models to fight people, not bigger robots.
      These numbers are for the typical one, the Erickson 3000 Infantry Trooper.

      **Orders.** It kills anyone who is not broadcasting an ally's code. Once reprogrammed, it
      obeys its new master.

      **Carbine arm.** One arm is a [[~laser-carbine]] with 40 shots a day. Power cells, power packs
      or a cable can feed it more. A mechanical or robotics technician can swap it for a better
      weapon or a second hand.

      **Hand.** The other arm has a hand that can hold relics and work a keyboard. A spike springs
      from its forearm in melee, or when the carbine has no power.

      **Power.** It runs for 8 years on a charge, or sleeps for 79. Waking fully takes 2d12 rounds.
    errata:
      - printed: Accuracy 54 (+10)
        used: The printed bonus and strike values
        why: QSR-4 gives only +4 for an accuracy of 54.

  - name: Fragmentation Grenade
    aliases: [Frag Grenade]
    text: |
      A bomb the size of a fist, stronger than the old "pineapple" kind. It strikes at SV 01-70
      for d20+10 damage, in a radius of 4m. That usually catches 8 human-sized targets in ordinary
      ranks.

      **Thrown.** It flies 20m, changed by your strength's range modifier in [[QSR-4]]. After you
      pull the pin and release the grip, you can hold it for 2 rounds and throw it on the third.
      It takes one round to reach the target and goes off on impact.

      **Launched.** It normally goes off when it hits something hard. You can prime it before
      loading to go off on the third round instead, so that it bounces down a stairwell, hatch or
      cave mouth first.
    errata:
      - printed: thrown like a rock, 20m
        used: 20m
        why: A rock's own range is only 10m.

  - name: Laser Carbine
    also: weapon
    power: Power cell
    class: Relic
    sv: +25
    rate: 1
    damage: 2d20+10
    range: 2,000m
    hands: 2
    ammo: 20 shots from a power cell
    weight: 3.5kg
    value: 5000+2d1000sp
    traits: [energy]
    text: >-
      One hit from its red beam kills most people. It works where there is no air, and it harms pit
      slimes and other things that ignore bullets and blades. Under water, halve its range and
      damage.

  - name: Riot Armor
    also: armor
    class: Relic
    worn: Body
    dv: -25
    movement: -0.5m
    weight: 5kg
    cost: 400+d1000sp
    layered: no
    text: >-
      A suit of layered plastic and fiber, made to turn stones and batons in the many riots of the
      old world's last days. It protects very well, but it was not built for bullets, beams or
      blasts.
    notes:
      - It is best with a riot helmet, for which the quick start rules give no numbers.

  - name: Stun Pistol
    also: weapon
    power: Power cell
    class: Relic
    sv: +15
    rate: 1
    damage: 2d20 (stun)
    range: 200m
    hands: 1
    ammo: 40 shots from a power cell
    weight: 1.9kg
    value: 1500+d1000sp
    traits: [energy, stun-only]
    text: >-
      Its blue beam locks up nerves, muscles and circuits. The
      [[page/injury-and-healing#Stun damage|stun damage]] lasts an hour, and then heals at 1 point a
      minute. A victim who is knocked out stays so for 1 hour plus 4d10 minutes.
    errata:
      - printed: d100+20 minutes under QSR-25; 1 hour + 4d10 minutes in the description
        used: 1 hour plus 4d10 minutes
        why: The book gives two times, and a weapon's own text comes before a general rule.

  - name: Pump Shotgun
    also: weapon
    class: Relic
    sv: +20
    rate: 1
    damage: 3d10
    range: 30m
    hands: 2
    strength: 20
    ammo: 8 shotgun shells
    weight: 4kg
    value: 1300+d1000sp
    traits: [firearm]
    text: |
      Simple, tough and reliable. It was one of the few guns that ordinary people could keep at
      home, so a great many survive.

      **As found:** {6%: a police model that holds 10 shells | the usual model}.
