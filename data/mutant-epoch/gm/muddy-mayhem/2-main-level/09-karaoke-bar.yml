scene:
  - name: Elvis Karaoke Bar
    id: mm-m9
    source: MM-M9
    area: Main level
    text: |
      ::: aloud
      With the music blaring behind you, you peer through a glass door smeared with grease and blood.
      A hall 18 meters long and 12 wide slopes gently down to a screen that shows the same singer.
      Old-world words a meter tall flash above him, and a yellow ball bounces on each as he sings it.

      Dozens of young pure stock humans face the stage, dancing and cheering. Most are women, with red
      lipstick, white or plaid shirts, and full skirts or blue jeans. You can see through them all.
      None of them notices you.
      :::

      Each character makes a [[hazard-check|type B perception hazard check]]. The first to succeed sees
      something odd among the holograms. Pick or roll what it is; only one is here.

      ![[among-the-holograms]]

      ![[creature/karaoke-ambusher]]

      ![[creature/captive-reptilius]]

      ![[person/maria]]

      The door leads back to [[scene/mm-m4|##]].

table:
  - name: Among the Holograms
    roll: d6
    rows:
      1,2: |
        {d4+2} [[creature/karaoke-ambusher|skullock zealots]] crouch along the walls, with crossbows
        aimed at whoever comes in first. If the characters neither see them nor enter, they follow into
        [[~scene/mm-m10|the long hall]], and shoot from behind once the turret opens fire: set
        the flag [[~flag/ambushers]].

        Characters who see them can back off and wait for a charge, or shoot through the thick glass
        door. Arrows and bolts only scratch it. Bullets or musket shot shatter it, and then both sides
        can shoot.
      3,4: >-
        {d4+3} beaten, bleeding [[creature/captive-reptilius|reptilius]], green and yellow with horned
        heads, are tied to the south wall. Their hands are above their heads and their ankles are bound
        to their tails. They speak no human tongue, and only snarl. If untied, they rub their limbs
        until the last is free, then attack with their teeth and fight to the death.
      5,6: |
        ::: aloud
        One young woman is not dancing, and is dressed differently. She lies on the floor with her back
        to you, bruised, and tied hand and foot. Her long blonde hair is in tangles.
        :::

        This is [[person/maria]]. Shaken awake, she flinches in terror. If unharmed, she sits up and
        asks whether they are Kane's reinforcements. If they tell her the truth, she tells her story.

        ::: aloud
        Maria is from Steel Hill. She says that she alone survived from a fleet of cargo rafts bound for
        Sandbarra. Kane ambushed it in a strange armored barge, with skullocks in rafts and canoes. They
        killed many of her clan and made her a slave. Kane keeps asking her to "go steady", and has her
        sing and dance to Elvis far into the night. A jealous female skullock beat and shamed her
        whenever he was away.
        :::

        She begs to come along. If she does, set the flag [[~flag/maria]].

creature:
  - name: Karaoke Ambusher
    variant-of: creature/skullock
    attacks: crossbow and machete
    sv: 01-58 (crossbow)
    damage: d20+1 (crossbow)
    other-attacks:
      - {name: Machete, sv: 01-50, damage: d12+1}
    appearing: d4+2
    weapons: "[[~weapon/crossbow]] and [[~weapon/machete]]"
    mutations: none
    implants: none
    relics: none
    text: Skullocks devoted to [[kane]], who may be hiding in [[scene/mm-m9]].

  - name: Captive Reptilius
    variant-of: creature/wadango-reptilius
    endurance: 3d6 (wounded; normally 12+d12)
    attacks: bite or weapon
    damage: d6 (bite)
    appearing: d4+3
    valuables: none
    text: Prisoners who may be tied up in [[scene/mm-m9]].

person:
  - name: Maria
    variant-of: human/commoner-woman
    endurance: 15 (wounded; normally 15+d20)
    movement: 4m
    initiative: 0
    attacks: fist or knife
    damage: d6 (stun, with a fist)
    traits: [stun-only]
    other-attacks:
      - {name: Knife, sv: 01-50, damage: d8}
    strength: 18
    agility: 32
    accuracy: 29
    intelligence: 38
    willpower: 62
    perception: 24
    appearance: 39
    weapons: none
    valuables: none
    size: 1.5m
    weight: 60kg
    mutations: none
    text: >-
      A young pure stock woman who may be a prisoner in [[scene/mm-m9]]. She is too weak to fight, and
      cares only for revenge on [[kane]] and [[catwalk-collette]]. She will steal a knife or other small
      weapon and hide it until she has a chance to kill either one. She hates all skullocks, and tries
      to kill them whatever the situation.
