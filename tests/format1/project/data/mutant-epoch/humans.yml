human:
  - name: Commoner, Man
    id: commoner-man
    dv: -3
    armor: "[[furs]]"
    endurance: 20+d20
    movement: 5.75m
    sv: 01-50
    weapons: "{WC-LA}"
    valuables: "{very-poor}"
    experience: 15
    morale: Average
    text: |
      Commoners, also called civilians, civvies, peasants, mudders or serfs, live by their labor.
      They are about three quarters of all pure stock and mutant humans. Most of the men farm,
      fish, log, mine or build.

      About half once had another trade, such as soldiering or scavenging. A very few were
      excavators until a family or an injury stopped them. In war, men, women and children all
      fight hard for their homes and crops.

  - name: Commoner, Woman
    id: commoner-woman
    dv: -3
    armor: "[[furs]]"
    endurance: 15+d20
    movement: 5.75m
    sv: 01-50
    weapons: "{WC-SC}"
    valuables: "{very-poor}"
    experience: 13
    morale: Average
    text: >-
      Most women among the [[~commoner-man|commoners]] look after the home, animals, garden and
      fields. Some are servants in richer houses.

  - name: Commoner, Teen
    id: commoner-teen
    dv: -7
    armor: "[[furs]]"
    endurance: 10+d20
    movement: 5.75m
    sv: 01-43
    weapons: "{WC-LA}"
    valuables: "{very-poor}"
    experience: 10
    morale: Poor
    text: A young [[~commoner-man|commoner]].
    errata:
      - printed: DV -7
        used: DV -7
        why: Furs give only -3, and nothing explains the rest.

  - name: Commoner, Child
    id: commoner-child
    dv: 0
    armor: None
    endurance: 2d6
    movement: 6m
    sv: 01-30
    weapons: "{60%: [[weapon/knife]] | None}"
    valuables: None
    experience: 3
    morale: Poor
    text: >-
      The children of [[~commoner-man|commoners]] help with the home, animals and fields, or
      sometimes work as servants.

  - name: Militia Soldier
    dv: -13
    armor: "[[leather]] and [[junk-helmet]]"
    endurance: 20+d20
    movement: 5.5m
    sv: 01-50
    weapons: "{WC-SM}"
    valuables: "{very-poor}"
    experience: 19
    morale: Average
    text: |
      The usual armed guard of a settlement: a conscript, a volunteer or a hired outsider. Most are
      the eldest unmarried child of a household, and about 80% are men. They live at home and own
      their gear. The town feeds them and pays 2d6 sp a month.

      They keep order and take turns on the walls and roofs. Now and then a large town sends them
      out on horses or riding dogs, to patrol fields and roads or to chase a fugitive.

      They are poorly coordinated in battle, and often run from huge monsters or from strong
      mutations and relics. They know little law, apply it unevenly, and are rough with strangers.

  - name: Militia Officer
    dv: -27
    armor: "[[scrap-relic]] and [[junk-helmet]]"
    endurance: 45+d20
    movement: 5.5m
    sv: 01-54
    strength: 50 (+4 damage)
    agility: 50 (-4 DV, included)
    accuracy: 50 (+4 SV, included)
    weapons: "{WC-SM}; {WC-R}"
    valuables: "{moderate}"
    experience: 34
    morale: Firm
    text: |
      Sheriff, judge and executioner in one, and usually chosen for family rather than merit.
      Officers are well armed, and their own soldiers and townsfolk often fear them. A rowdy
      visitor should be polite and have a bribe ready, or expect to be beaten and robbed in the
      stockade.

      Many are corrupt. Some lead raids on nearby villages and caravans for food, water, slaves
      and goods to keep their own town alive. Travelers with relics do well to avoid militia in the
      wilds.
    errata:
      - printed: AGI-2, which the table's key leaves out
        used: Agility 50
        why: It follows the other codes, and its -4 gives the printed DV.

  - name: Raider
    dv: -10
    armor: "[[leather]]"
    endurance: 20+d20
    movement: 5.75m
    sv: 01-50
    weapons: "{WC-SS}"
    valuables: "{poor}"
    experience: 16
    morale: Poor
    text: |
      Any bandit, pirate, thug or other outlaw. Some were decent people until they lost their land,
      starved or were persecuted; others are just greedy. A large gang follows a
      [[~raider-boss|boss]] or another strong leader, such as a [[~bounty-hunter]], slaver, crooked
      merchant or assassin.

      Most would rather rob than kill. They leave travelers food, water, basic gear and crude
      weapons, hoping to rob them again. Murder brings hunters and troops, and empties the road.
      Still, they kill those who resist or insult them, and may shoot a few guards before closing
      on a caravan.

      Each gang takes after its leader. Some flee at their first loss. Some are courteous, and even
      blindfold their captives, host them for the night and let them go. The worst pass through
      every couple of years and kill without mercy, often people of another race or faith. Others
      are cannibals or cultists, who take captives for sacrifice or ransom. It is hard to tell
      which sort you have met, so avoid them all.

  - name: Raider Boss
    aliases: ["Raider, Boss"]
    dv: -26
    armor: "[[scrap-relic]]"
    endurance: 40+d20
    movement: 6m
    sv: 01-56
    strength: 70 (+8 damage)
    agility: 60 (-6 DV, included)
    accuracy: 60 (+6 SV, included)
    weapons: "{WC-SS}; {WC-SC}{57%: ; {WC-RC}}"
    valuables: "{moderate}"
    experience: 35
    morale: Firm
    text: >-
      The toughest or smartest [[~raider]] in a gang, or both. A boss fights to the top, and stays
      there by beating challengers and keeping the gang in loot and entertainment.
    errata:
      - printed: AGI-3, which the table's key leaves out
        used: Agility 60
        why: It follows the other codes, and its -6 gives the printed DV.

  - name: Bounty Hunter
    dv: -36
    armor: "[[scrap-relic]], [[junk-helmet]] and a chainmail vest"
    endurance: 40+d20
    movement: 5.5m
    sv: 01-58
    strength: 60 (+6 damage)
    agility: 60 (-6 DV, included)
    accuracy: 70 (+8 SV, included)
    weapons: "{WC-EM}; {WC-SC}{33%: ; {WC-R}}"
    valuables: "{moderate}"
    experience: 32
    morale: Firm
    text: |
      Cold, brutal and showy, bounty hunters are feared and hated by all but those who hire them to
      track, arrest or kill someone. They also work as assassins and bodyguards.

      They always watch for the many people on their lists, and easily know a face from a wanted
      poster. A character with a price on their head risks being recognized by each one they meet.
      Some targets, such as runaway technicians and important people, must come back alive. If the
      notice does not say so, the hunter usually kills the target and brings back proof. A client
      who does not pay is killed and robbed, or never served again by the region's hunters.

      They hire [[~raider|raiders]] or primitives as help, and are well known in their part of the
      wilds. They will even camp, trade and work with [[~creature/skullock|skullocks]] or warmorts.
      Excavators loathe them, and kill them when they can.
    errata:
      - printed: AGI-3, which the table's key leaves out
        used: Agility 60
        why: It follows the other codes, and its -6 gives the printed DV.
      - printed: c-vest, a chainmail vest
        used: DV -7 for the vest
        why: The armor table has no such vest. The town trader's gives -7, which fits here too.

  - name: Scavenger
    dv: -20
    armor: "[[scrap-relic]]"
    endurance: 25+d20
    movement: 5.25m
    sv: 01-50
    weapons: "{WC-SM}{41%: ; {WC-RC}}{32%: ; {WC-R}}"
    valuables: "{adventurer}"
    experience: 30
    morale: Average
    skills: "[[skill/stealth]] at {d6} points {56%: and [[skill/wilderness-survival]]}"
    text: |
      Junk collectors, descended from lone survivalists and raised to distrust the new towns.
      Unlike excavators, they care for little but ancient debris, and they hoard even useless
      pieces in secret stashes.

      Most live alone, in a burrow or a tree fort. They band together where the land is dangerous,
      and meet at hidden barter forts to trade, swap news and sometimes plan a raid. One who needs
      supplies may visit a small town to sell goods, but seldom stays the night.

      They are mostly harmless or even helpful. Some will ambush or kidnap passers-by, loot the
      fallen or set traps. They are not killers, and usually let a prisoner go after taking any
      relics, food, money and weapons.

  - name: Town Trader
    aliases: ["Trader, Town"]
    dv: -7
    armor: Chainmail vest
    endurance: 20+d20
    movement: 5.75m
    sv: 01-50
    weapons: "{WC-SC}{36%: ; {WC-RC}}"
    valuables: "{wealthy}"
    experience: 23
    morale: Poor
    text: |
      Sells fish, meat, furs, shoddy weapons, junk relics and pretty plastic from a market booth or
      a handcart, safe inside the walls. The living is fair. Thieves prefer merchants, but street
      children pilfer the stock.

      **Intelligence:** {QSR-3} plus d20.
    errata:
      - printed: Chainmail vest
        used: DV -7 for the vest
        why: The armor table has no such vest, and this trader has no other protection.

  - name: Nomadic Trader
    aliases: ["Trader, Nomadic"]
    dv: -20
    armor: "[[scrap-relic]]"
    endurance: 30+d20
    movement: 5.25m
    sv: 01-52
    accuracy: 40 (+2 SV, included)
    weapons: "{WC-EM}; {WC-SC}{52%: ; {WC-R}}"
    valuables: "{moderate}"
    experience: 28
    morale: Average
    text: |
      A hardy traveler who hauls water, food and common goods between towns, mines, forts and camps
      in the back country. Such traders are wary of armed strangers, but meeting people is their
      job. They are unusually trustworthy, and glad to share a camp with diggers, mercenaries or
      nomads for safety.

      **On the road:** at least {d3+1} [[human/militia-soldier|militia soldiers]] on horses, and
      {d3+2} pack mules. Each mule carries goods worth 20+3d100 sp.

      **Intelligence:** {QSR-3} plus d20.
