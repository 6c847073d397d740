procedure:
  - name: Character
    aliases: [New Character, Character Sheet]
    text: >-
      Rolls a whole character by [[page/character-generation#The steps|the 15 steps]]. Keep any
      roll that you like, or choose it, and roll the rest again. Only the picture is left to you.
    inputs:
      name: {type: text, optional: true}
      free-points: {type: every trait, label: "A pure stock's 10 points, if all on one trait", optional: true}
      train-body: {type: yes/no, label: "Be an expert with a mutation or implant, if possible"}

    steps:
      # 1 and 2. Type and traits
      - type: character-type
      - endurance, strength, agility, accuracy, intelligence, perception, willpower, appearance: trait-value
      - skills: []
      - if type = pure-stock-human:
          - if known(free-points):
              - add to field(free-points): 10
          - else:
              - add to field(free-trait-points): 1
          - bonuses: pure-stock-bonus
          - for each bonus in bonuses:
              - add to field(bonus.trait): bonus.points
              - add to skills: bonus.skill
      # 3. Caste and skills
      - caste: pre-game-caste
      - skill-rolls: caste.skill-rolls
      - repeat skill-rolls times:
          - repeat until skill != wilderness-survival or not (skill among skills):
              - skill: caste-skill
          - add to skills: skill
      - reading: literacy
      # 4 to 9. Body, mutations and implants
      - gender: character-gender
      - weight: if gender = female then weight-and-height.female-weight else weight-and-height.male-weight
      - height: if gender = female then weight-and-height.female-height else weight-and-height.male-height
      - hand: dominant-hand
      - swimming: swimming-ability
      - age: 17 + d8
      - if type = type/mutant:
          - mutations: starting-mutations
      - else if type = type/cyborg:
          - implants: starting-implants
      # 10 and 11. Gear and name
      - coins: caste.coins
      - kit: caste.kit
      - arms: starting-arms
      - armor: starting-armor
      - if expert-points > 0:
          - expert-weapon: first(natural-attacks where train-body and 'trainable' among it.traits)
          - if not known(expert-weapon):
              - expertise: expert-category
              - expert-weapons: weapons-by-category(expertise.category).entries
      - gear: if caste = work-slave then [arms] else [arms, expertise.weapon, distinct(skills).gear]
      - weapons: distinct([gear, kit].entries where it among every weapon)
      - if not name:
          - name: {text: "{type.name} {caste.name}"}

    sheet:
      caste: {one: every caste}
      skills: {list: every skill}
      mutations: {list: every mutation}
      implants: {list: every implant}
      armor: {list: every armor, equip: yes}
      weapons: {list: every weapon, equip: yes}
      expert-weapons: {list: every weapon}
      gear: {list: every relic}
      endurance, strength, agility, accuracy, intelligence, perception, willpower, appearance: {min: 1}
      brawling-points: count(skills = skill/brawling)
      dodge-points: count(skills = skill/dodge)
      expert-points: count(skills = skill/weapons-expert)
      # For mutations and implants to change
      features, natural-attacks, punch-extras, ruled-out: []
      punch-damage: shown(weapon/punch.damage)
      # 13 to 15. Defense, strike value and damage
      misfits: armor where it among ruled-out
      fitting: armor where not (it among ruled-out)
      dv: trait-modifiers(agility).ag-defense + sum(fitting.dv) + dodge-modifiers(dodge-points)
      movement: {is: 6 + trait-modifiers(agility).ag-move + sum(fitting.movement), min: 0}
      initiative: trait-modifiers(perception).per-initiative
      healing: trait-modifiers(endurance).end-healing
      current-endurance: {is: endurance, max: endurance}
      stun: {is: 0, min: 0}
      sv: 50 + trait-modifiers(accuracy).acc-strike
      damage-bonus: trait-modifiers(strength).str-damage
      two-handed: weapons where known(it.damage-two-handed) or it.hands = 1 and it.strength > strength
      # A punch, each weapon, each weapon held in two hands, and each mutation or implant that attacks
      attacks:
        for each arm in [weapon/punch]:
          name: {text: "[[~weapon/punch|Punch]]"}
          strike: brawling-bonuses(brawling-points).strike-bonus
          dice: punch-damage + punch-extras
          extra: brawling-bonuses(brawling-points).damage-bonus
        for each arm in distinct(weapons):
          knife-points: if arm among [weapon/knife, weapon/dagger] then count(skills = knife-fighter) else 0
          too-weak: strength < arm.strength
          strike: >-
            (if arm.hands = 2 and known(arm.sv-two-handed) then arm.sv-two-handed else arm.sv)
            + knife-fighter-bonuses(knife-points).strike-bonus - (if too-weak then 20 else 0)
          dice: arm.damage
          extra: knife-fighter-bonuses(knife-points).damage-bonus
          reach: if 'muscle-powered' among arm.traits then trait-modifiers(strength).str-range else 0
          range: round(arm.range x (100 + reach) / 100)
          remarks:
            text: >-
              {knife-points > 0: , rate 2 a dominant arm | {arm.rate != 1: , rate
              {shown(arm.rate)}}}{arm.range > 3: , {range}m}{too-weak: , too heavy}
        for each arm in distinct(two-handed):
          name: {text: "{arm} in two hands"}
          strike: if known(arm.sv-two-handed) then arm.sv-two-handed else arm.sv
          dice: if known(arm.damage-two-handed) then arm.damage-two-handed else arm.damage
        for each arm in natural-attacks:
          strike: arm.strike
          dice: arm.damage
        # For every one of them
        expert: if arm among expert-weapons or arm = expert-weapon then expert-points else 0
        sv: sv + strike + weapon-expert-bonuses(expert).strike-bonus
        damage: >-
          dice + extra + weapon-expert-bonuses(expert).damage-bonus + (if 'muscle-powered' among
          arm.traits then damage-bonus else 0)
        stuns: "'stun-only' among arm.traits"
        line: {text: "{name}: SV 01-{sv}, {damage}{remarks}."}

    card:
      Name: "{name}"
      Type: "{type}"
      Caste: "{caste}"
      Traits: [Endurance, Strength, Agility, Accuracy, Intelligence, Perception, Willpower, Appearance]
      Combat:
        Base SV (01 to): "{sv}"
        DV: "{dv}"
        Movement (m): "{movement}"
        Initiative: "{initiative}"
        Strength damage: "{damage-bonus}"
        Healing a day: "{healing}"
        Armor: "{armor}"
        Does not fit: "{misfits}"
        Weapons: "{weapons}"
        Attacks: "{attacks}"
      Abilities:
        Skills: "{skills}"
        Expert with: "{expert-weapons}"
        Expert in: "{expert-weapon}"
        Mutations: "{mutations}"
        Implants: "{implants}"
        Details: "{features}"
        Literacy: "{reading}"
      Body:
        Looks: "{gender}, age {age}, {height}cm"
        Weight (kg): "{weight}"
        Hand: "{hand}"
        Swimming: "{swimming}"
      Possessions: [Gear, Kit, Coins]
    counters: [current-endurance, stun]
    turn: d10 + initiative
    down: current-endurance <= stun
    notes:
      - Each attack counts every modifier. Add a skill again for each further point in it.
      - Starting points of [[weapons-expert]] go to one category. A [[work-slave]] counts as a runaway.
      - Weight leaves out gear. Movement stops at 0m. Armor that a mutation rules out is carried, not worn.
