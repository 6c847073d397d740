person:
  - name: Boss Gus
    aliases: [Gus, Gus the Fair, Gus Koalbear]
    dv: -35 (-51 against bullets)
    armor: "[[scrap-relic]] (-20) and [[ballistic-vest]] (-4, or -20 against bullets)"
    endurance: 62
    movement: 5m
    initiative: 0
    attacks: Auto pistol (rate 2) or saber
    sv: 01-68 (auto pistol)
    damage: d20 (each bullet)
    other-attacks:
      - {name: Saber, sv: 01-56, damage: d20+6}
    strength: 52 (+4 damage)
    agility: 34
    accuracy: 57 (+6 SV)
    intelligence: 77
    willpower: 84
    perception: 19
    appearance: 13
    weapons: "[[~auto-pistol]] with two full magazines, and a [[~saber|saber]]"
    morale: Average
    size: 1.9m tall
    weight: 127kg
    skills: "[[skill/dodge]] 3 points (-11 DV)"
    relics: "[[anti-toxin-injector]] and 3 [[fragmentation-grenade|fragmentation grenades]]"
    text: |
      *Mutant man, 48. Merchant.*

      Gus Koalbear, "the Fair", is a success to everyone in [[page/sandbarra]] and a failure to his
      father, a rich merchant of Steel Hill. His two elder brothers have fame, land and big
      families. Sick of being measured against them, Gus left the capital decades ago. He bought up
      small businesses, and lent money to people who he knew could never repay it.

      He has just bought a bar in Steel Hill. Selling pigs through the swamp earns him some coin,
      and lets him slip southeast into the capital unseen by his family.

      **What he wants.** He despises his debtors, yet has long admired the skill and team spirit of
      his rowers, the characters. He chose them because the bog is dangerous. If they prove
      obedient, tough and clever, he hopes to make them his hired muscle.

      **Afterward.** If he lives through the trouble at Soggy Hearth and cancels what the characters
      and their families owe, there is a 78% chance that he offers them more work: escorting him,
      leaning on debtors, carrying valuables abroad, or guarding him from a ruthless rival.
    errata:
      - printed: Gus moved to Steel Hill
        used: He left Steel Hill
        why: The passage has him getting away from his family there, and doing well in Sandbarra.

  - name: Oliver
    dv: -54
    armor: Tactical armor (-30)
    endurance: 61
    movement: 6.5m
    initiative: +1
    attacks: Assault rifle (rate 3) or 2 swords (ambidextrous)
    sv: 01-81 (assault rifle)
    damage: d20 (each bullet)
    other-attacks:
      - {name: Sword, sv: 01-69, damage: d20+12}
    strength: 77 (+10 damage)
    agility: 76 (-10 DV, +1.25m movement)
    accuracy: 81 (+10 SV)
    intelligence: 33
    willpower: 64
    perception: 49 (+1 initiative)
    appearance: 15
    weapons: "[[~assault-rifle]] with two full magazines, and two [[~saber|long swords]]"
    morale: Excellent
    size: 1.9m tall
    weight: 93kg
    skills: "[[skill/dodge]] 4 points (-14 DV)"
    relics: A [[communication-headset]] and 2 [[fragmentation-grenade|fragmentation grenades]]
    text: |
      *Mutant man, 41, 3rd rank. Once a Ranger of the Lower Freehold.*

      This rust-colored soldier was thrown out of the Rangers for coming to blows with an officer
      after an ambush. He took to drink and gambling, and his wife and daughters made a new home
      with another Ranger. [[boss-gus]] found him senseless in a back hall of Rafters Pub, nursed
      him to health, and put him in charge of his hardest trading trips.

      He has a fortified shack by the west wall of [[page/sandbarra]]. It is home to several of the
      town's children, who are said to be his.

      **What he wants.** He thinks well of the characters and helped to choose them. He is secretly
      glad of the crisis at Soggy Hearth: it is their chance to show their worth, win their freedom
      and go on to great things.
    notes:
      - Tactical armor is not in the quick start armor list.

  - name: Captain Basher
    aliases: [Basher]
    dv: -43
    armor: "[[junk-armor]] (-12) and his own bone plates (-18)"
    endurance: 96
    movement: 5.25m
    initiative: +2
    attacks: Assault rifle (rate 3) or battle axe in two hands
    sv: 01-80 (assault rifle; base 01-68)
    damage: d20 (each bullet)
    other-attacks:
      - {name: Battle axe, sv: 01-72, damage: d20+12}
    strength: 66 (+8 damage)
    agility: 71 (-8 DV, +1.25m movement)
    accuracy: 63 (+6 SV)
    intelligence: 55
    willpower: 98
    perception: 69 (+2 initiative)
    appearance: 6
    weapons: >-
      [[~assault-rifle]] with one full magazine and {3d20} spare rounds, and a
      [[~battle-axe|battle axe]]
    morale: Excellent
    size: 1.7m tall
    weight: 113kg
    skills: "[[skill/dodge]] 1 point (-5 DV)"
    text: |
      *Mutant man, 52, 4th rank. Headman of Soggy Hearth.*

      Basher is hunched, plated and many-fingered, and a native of Bitter Bog. He earned his name
      leading the village militia, and became chief when an alligator ate the last one. Six years
      ago he found an abandoned barge in the swamp. On it were the energy fence, the generator
      called [[smokey]] and a teenage cyborg, [[sawndraa]], whom he adopted.

      **What he wants.** He dreams of a town as big as [[page/sandbarra]], and invites traders and
      settlers to share its good soil, rain and fence. But he is practical. Without the generator,
      his people cannot hold out against both [[skullock|skullocks]] and
      [[creature/reptilius|reptilius]], so [[boss-gus]] and his hardy crew give him hope.

      **Afterward.** If Sawndraa comes home, he plays matchmaker between her and the best-looking
      man among the heroes, hoping that they will all settle in the village.
    errata:
      - printed: Agility 71 gives +1.25m
        used: His printed movement
        why: The trait table gives +1m for that agility.
      - printed: Base SV 0168
        used: 01-68
        why: The hyphen is missing.

  - name: Sawndraa
    aliases: [Sawndraa the Technician]
    dv: -39
    armor: None
    endurance: 44
    movement: 7.25m
    initiative: +3
    attacks: Power arm punch (rate 1)
    sv: 01-81 (power arm; base 01-71)
    damage: 2d10+16
    strength: 34
    agility: 77 (-10 DV, +1.25m movement)
    accuracy: 88 (+10 SV)
    intelligence: 92
    willpower: 57
    perception: 91 (+3 initiative)
    appearance: 66
    morale: Average
    size: 1.4m tall
    weight: 64kg
    skills: "[[skill/dodge]] 4 points (-14 DV)"
    implants: "[[~power-arm]] (-5 DV)"
    text: |
      *Cyborg woman, 24, 3rd rank. Mechanic of Soggy Hearth.*

      Sawndraa has long, dark curls, a mechanical arm and more implants inside. [[captain-basher]]
      found her on a barge six years ago and adopted her. She remembers nothing of her home, her
      parents or how she got there. But she reads, writes, does hard math and has a gift for
      machines, which she mends in a well-stocked workshop near the Central Hall.

      Smitten excavators bring her spare parts. She likes the attention, and their visits keep
      bandits and monsters off the trails, but she means to marry none of them.

      **Kane.** She took [[kane]] for one more admirer. He brought parts, then a set of Elvis discs
      and videos with a player, solar panel, T-shirt and leather jacket. She thanked him with a kiss
      on the cheek and meant nothing by it. He came every week, once with a robot's arm and its dead
      [[~laser-carbine|laser carbine]], and he proposed. She refused, and when he raged she threw
      his gifts in the mud and told him to stay away. His [[skullock|skullocks]] then overran the
      village and killed most of its warriors. She went as his prisoner to stop the killing.

      **The characters.** She knows them by sight from buying relics in [[page/sandbarra]]. Knowing
      nothing of their debts, she believes that they came only to save her people. She is deeply
      impressed, and falls for the most handsome man among them.
    notes:
      - >-
        With *The Mutant Epoch Hub Rules*, which are not here, she also has Junk Crafter 4 and these
        Technician skills: robots 3, electrical 4, mechanical 5, computer 1 and chemical 2.
    errata:
      - printed: DV -39, from agility -10, arm -5 and dodge -14
        used: -39
        why: The printed total is kept, though its parts add up to -29.
      - printed: Accuracy 88 gives +10 SV
        used: Her printed strike values
        why: The trait table gives +12 for that accuracy.
      - printed: Base SV 0171
        used: 01-71
        why: The hyphen is missing.

  - name: Kane
    aliases: [Kane the Invincible]
    dv: -58
    armor: Tactical armor (-30) and tactical helmet (-6)
    endurance: 77
    movement: 7.25m
    initiative: +4
    attacks: Submachine gun (rate 5), saber or martial arts (rate 2)
    sv: 01-85 (submachine gun; base 01-77)
    damage: d20 (each bullet)
    other-attacks:
      - {name: Saber, sv: 01-73, damage: d20+20}
      - {name: Martial arts, sv: 01-88, damage: 2d6+13}
    strength: 72 (+8 damage)
    agility: 62 (-8 DV, +1.25m movement)
    accuracy: 92 (+12 SV)
    intelligence: 33
    willpower: 88
    perception: 97 (+3 initiative, and +1 as a skullock)
    appearance: 9
    weapons: >-
      [[~submachine-gun]] with two full magazines, a [[~saber|saber]] and three [[~dagger|daggers]]
    morale: Excellent
    size: 1.7m tall
    weight: 84kg
    skills: "[[skill/dodge]] 4 points (-14 DV), martial arts 4 points"
    mutations: "[[mutation/heal-touch]], 10 times a day"
    relics: "[[anti-toxin-injector]], and a [[communication-headset]] in his helmet"
    text: |
      *Man, half skullock and half human, 32, 5th rank. Warlord and slaver.*

      He calls himself the Invincible, and at other times the Defiler, the Magnificent or the
      Merciless. His mother was a mutant excavator, enslaved by a forest tribe of
      [[skullock|skullocks]]. He grew slowly, but came to tower over them as a skilled and ambitious
      warrior. Held back by his low birth, he left as a teenager. He was a raider, a pirate on the
      Tainted Sea, a mercenary for the Dominion of Aberratia, and last a trader in slaves and relics.

      Back home, he won over the raider boss [[catwalk-collette]]. They lured away several hundred
      followers with promises of riches, rank and a new colony at a place he had found in the swamp.
      Then he fell for [[sawndraa]]. He had tired of Collette, who gave him no heir and talked of
      going home. On the eve of his raid on Soggy Hearth he banished her and a few dozen of her
      friends, with only their weapons and a few days' food.

      **What he wants.** The raid was for Sawndraa first and the generator second. It runs his
      karaoke machine, lights, speakers, holograms and computer, and charges a metal guardian. He is
      sure that she will love him if the power stays on and he mimes enough Elvis songs. He is very
      patient. He will not hurt her, and lets no skullock touch her but his consorts [[krooty]] and
      [[person/zasher|Zasher]], who wait on her. They think him holy and would gladly die for him.

      **In a fight.** He stays at the back, sends in his followers and watches how it goes. He heals
      himself when hurt.

      **Afterward.** If he escapes and Sawndraa gets home, he comes back with mercenaries to seize
      her again. This time he tries Frank Sinatra.
    notes:
      - Martial arts is a skill from *The Mutant Epoch Hub Rules*, which are not here.
      - Tactical armor and the tactical helmet are not in the quick start armor list.
    errata:
      - printed: 4th rank with 8 healings, and 5th rank in his statistics
        used: 5th rank, with 10 healings a day
        why: He is given two ranks, and the mutation allows two uses a day for each rank.
      - printed: Agility 62 gives -8 DV and +1.25m
        used: His printed DV and movement
        why: The trait table gives -6 DV and +0.75m for that agility.
      - printed: Riot armor, when he is found in his lair
        used: Tactical armor
        why: His DV is built on tactical armor.
      - printed: Martial arts SV 0188
        used: 01-88
        why: The hyphen is missing.

  - name: Catwalk Collette
    aliases: [Catwalk, Collette]
    dv: -38
    armor: None
    endurance: 40
    movement: 8.5m
    initiative: +3
    attacks: Bow or brawling
    sv: 01-75 (bow; base 01-65)
    damage: d12+12 (bow)
    other-attacks:
      - {name: Brawling, sv: 01-73, damage: 2d6+6}
    strength: 46 (+4 damage)
    agility: 87 (-12 DV, +1.5m movement)
    accuracy: 59 (+6 SV)
    intelligence: 51
    willpower: 49
    perception: 76 (+2 initiative)
    appearance: 21
    weapons: "[[~bow]] and 30 arrows"
    morale: Excellent
    size: 1.4m tall
    weight: 51kg
    skills: >-
      [[skill/dodge]] 8 points (-26 DV), [[skill/wilderness-survival]], [[skill/stealth]] 3 points,
      [[skill/brawling]] 4 points (+9 SV, d6+2 more damage), [[skill/weapons-expert]] with bows 4
      points (+10 SV, +8 damage)
    mutations: "[[~mutation/body-regeneration]]: heals 4 trait points an hour"
    text: |
      *Skullock woman, 32, 3rd rank. A minor noble of the Twisted Wood Clan.*

      Collette is tall for a [[skullock|skullock]], and does not know that she is a quarter human.
      She is covered in fine tattoos and trusts to speed in place of armor. Her kind think her a
      beauty, and she uses her charm on friend and stranger alike.

      She fell for the tall tales of [[kane]] and thought that he loved her. At the mound she
      learned that he had used her to win followers, and that he really wanted [[sawndraa]]. She
      would not join the raid, so he cast her out. Her friends slipped away after her. Others who
      spoke up were jailed, hanged or sent first against Soggy Hearth.

      **What she wants.** Kane dead, whatever it costs. She blames Sawndraa too, and might kill her.
      After that she means to go north and ask her people's pardon.

      **The characters.** When she sees them near Square Lake, she knows at once why they have come,
      and that they can lead her revenge. The men among them also catch her eye, and she begins to
      wonder whether she has to go home after all.
    errata:
      - printed: Brawling damage d2d6+6
        used: 2d6+6
        why: A punch's d6, the skill's d6+2 and 4 for strength come to 2d6+6.
      - printed: Dodge 7 points for -26 DV, and Dodge 1 point in her skills
        used: Dodge 8 points
        why: The two counts add up to 8, and it takes 8 points to reach -26. Her DV is unchanged.

weapon:
  - name: Submachine Gun
    aliases: [SMG]
    class: Relic
    rate: 5
    damage: d20 (each bullet)
    ammo: 50-round magazine
    text: >-
      The gun that [[kane]] carries. It is not among the quick start relics, and these numbers come
      from his statistics. No SV bonus, range, weight or value is given for it.
