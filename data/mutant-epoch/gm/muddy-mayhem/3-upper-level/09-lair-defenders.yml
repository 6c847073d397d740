creature:
  - name: Tethered Combot
    variant-of: light-combot
    sv: 01-80 (laser carbine, range 2km)
    appearing: 1
    valuables: none
    text: |
      This newly rebuilt robot fights in the [[scene/mm-u8-c]]. Its only power comes from
      [[smokey]], through a 6m cable. Unplugged, it shuts down after d6 rounds. [[kane]] has not
      programmed it yet, but it knows better than to pull its own cable.

      Its carbine fires 40 shots a day. It can also draw on standard power cells, power packs, or a
      cable from a vehicle or building.

      The robot really serves the frozen ancients elsewhere in the mound ([[scene/mm-u4|#]]),
      who fear and hate mutants. They set their robots to kill anyone but pure stock humans on
      sight. Once fully powered, it will turn on Kane and all his skullocks.
    errata:
      - printed: Carbine SV 0180
        used: 01-80
        why: The hyphen is missing.

  - name: Metal Pincered Skullock
    aliases: [Metal Pincered Cyborg]
    variant-of: creature/skullock
    dv: -32
    armor: Alloy-enhanced skeleton
    endurance: 80
    movement: 6.5m
    attacks: 2 cybernetic pincers
    sv: 01-62
    damage: 3d10+12
    strength: 44
    agility: 21
    accuracy: 34
    intelligence: 8
    appearance: 3
    appearing: 1
    weapons: Its pincers
    valuables: none
    experience: 90
    morale: Excellent
    size: 1.9m tall
    weight: 170kg
    mutations: none
    implants: Two [[~pincer|pincers]]
    relics: none
    text: >-
      A broad, stitched-together cyborg. When the combot falls, it springs up from behind a
      workbench 9m from the party. It charges with a cry of “Elvis be praised!” and fights to the
      death.
    errata:
      - printed: Damage 3d10+d12
        used: 3d10+12
        why: That is the damage of the pincer implant.

  - name: Shooter Skullock
    variant-of: creature/skullock
    dv: -25 (-45 in cover)
    armor: "[[riot-armor]]"
    endurance: 28
    attacks: Assault rifle (rate 3, range 900m) or machete
    sv: 01-62 (assault rifle)
    damage: d20 (assault rifle)
    other-attacks:
      - {name: Machete, sv: 01-50, damage: d12}
    intelligence: 11
    appearance: 14
    appearing: 1
    weapons: An [[~assault-rifle]] and a [[~machete]]
    valuables: A spare magazine with {3d10} rifle rounds
    experience: 30
    morale: Excellent
    size: 1.4m tall
    weight: 60kg
    mutations: none
    implants: none
    relics: An [[~assault-rifle]] with a full magazine of 30 rounds
    text: >-
      He covers [[kane]]'s retreat from high in the east rubble heap (-20 DV), 18m from the entrance and
      12m from the combot. When the combot falls, he fires three shots a round, each at a different
      random character.
    notes:
      - His machete does d12, as printed here. An ordinary [[machete]] does d12+1.

  - name: Shelled Tendril Skullock
    aliases: [Shelled Tendril User]
    variant-of: creature/skullock
    dv: -40
    armor: Extra heavy shell
    endurance: 46
    movement: 5m
    attacks: 4 tendrils (6 times a day, reach 3m) or 1 bash
    sv: 01-60 (tendrils)
    damage: d12 (stun, or 2d20 stun to cyborgs and machines)
    traits: [stun-only]
    other-attacks:
      - {name: Bash, sv: 01-50, damage: 2d6}
    strength: 34
    agility: 28
    intelligence: 9
    appearance: 2
    appearing: 1
    weapons: none
    valuables: none
    experience: 40
    morale: Excellent
    size: 1.7m tall
    weight: 170kg
    mutations: "[[~mutation/shell]] and [[~paralysis-tendrils]]"
    implants: none
    relics: none
    text: >-
      A massive 2nd rank mutant with a shell like a crab's and sticky tendrils for arms. It rushes
      into the thick of the party. Its stun damage lasts an hour, then fades by 1 point a minute.
      When its 6 slaps for the day are spent, it barges one foe a round.

  - name: Crazed Biter Skullock
    variant-of: creature/skullock
    dv: -50
    armor: none
    endurance: 32
    movement: 15m
    initiative: +3
    attacks: 1 bite
    sv: 01-60
    damage: d10 (and type C paralysis venom)
    strength: 44
    agility: 77
    accuracy: 53
    intelligence: 7
    perception: 104
    appearance: 5
    appearing: 1
    weapons: none
    valuables: none
    experience: 40
    mutations: "[[~poison-bite]]"
    implants: none
    relics: none
    text: >-
      This wild, huge-jawed skullock races about on all fours and is very hard to hit. Anyone it
      bites must pass a [[hazard-check|type C endurance hazard check]] or collapse for 3d6 minutes,
      able to see, hear and feel but not to move. As each victim drops, it darts at the nearest foe
      who still stands.

  - name: Telekinetic Skullock
    variant-of: creature/skullock
    dv: 0
    armor: none
    endurance: 36
    movement: 1m
    initiative: 0
    attacks: 1 telekinetic throw (range 40m)
    sv: 01-80
    damage: d20+3 (stun)
    traits: [stun-only]
    strength: 5
    agility: 10
    accuracy: 18
    intelligence: 29
    perception: 12
    appearance: 3
    appearing: 1
    weapons: none
    valuables: none
    experience: 40
    size: 97cm tall
    weight: 80kg
    mutations: "[[~telekinesis]]"
    implants: none
    relics: none
    text: >-
      She has no arms or legs, and sits squinting among pillows, in yellow polka dots, with a pink
      tuft above her tall forehead. She flings robot limbs with her mind. Being 3rd rank, she can
      throw 12 a day.

  - name: Mind Masher Skullock
    variant-of: creature/skullock
    dv: -12 (-22 in cover)
    endurance: 18
    movement: 4m
    attacks: Mind crush (6 times a day, range 120m) or 1 punch
    sv: 01-50 (punch)
    damage: d6 (punch; mind crush d20 endurance and d6 intelligence)
    strength: 12
    agility: 15
    accuracy: 19
    intelligence: 26
    appearance: 4
    appearing: 1
    weapons: none
    valuables: none
    experience: 40
    size: 1.1m tall
    weight: 40kg
    mutations: "[[mind-crush]]"
    implants: none
    relics: none
    text: >-
      A striped, globe-headed 2nd rank mutant with no weapons. He sits in a lawn chair behind the
      computer desk (-10 DV) and waits to see whether the combot wins. If not, he uses mind crush on
      a random character each round. The target avoids the damage by passing a [[hazard-check|type B
      intelligence hazard check]].

person:
  - name: Nigel
    variant-of: creature/skullock
    dv: -8
    armor: none
    endurance: 22
    movement: 6m
    attacks: 2 with martial arts, or 1 weapon
    sv: 01-67 (martial arts)
    damage: 2d6+3 (fists)
    other-attacks:
      - {name: Knife, sv: 01-56, damage: d8}
    strength: 29
    agility: 74
    accuracy: 58
    intelligence: 49
    willpower: 27
    appearance: 13
    appearing: 1
    weapons: none carried
    valuables: none carried
    experience: 40
    morale: Poor
    size: 1.6m tall
    weight: 54kg
    skills: Martial arts, 4 skill points (the skill is in the Hub Rules, not in this book)
    mutations: none
    implants: none
    relics: none
    text: |
      A clever, half-human teenager in cartoon shorts and a stained Elvis T-shirt, who works the
      computer in Kane's lair ([[scene/mm-u8-c|#]]). He is one of the eldest sons of
      [[person/kane]], and devoted to him. His first plan is to cower and beg, but he is a fine
      fighter and will lash out to get free.

      If left alone, or with a single guard whom he can knock out, he grabs hidden supplies and a
      fully loaded [[auto-pistol]]. He climbs out by a secret hole in the southwest rubble, takes a
      small raft from the north side of the mound, and rows east across Square Lake to
      [[iron-rooster|Kane's barge]]. Set the flag [[~flag/nigel-escaped]].

      He hides aboard. If the characters have taken the barge, he waits for a chance to pick them
      off one at a time. He also wants revenge on [[person/sawndraa]], whom he blames for refusing
      Kane and ruining him.
    errata:
      - printed: Weapon SV 0156
        used: 01-56
        why: The hyphen is missing.
