procedure:
  - name: Character
    aliases: [New Character, Character Sheet]
    text: >-
      Rolls a whole character by [[page/character-generation#The steps|the 15 steps]]. Keep any
      roll that you like, or choose it, and roll the rest again. Only the picture is left to you.
    inputs:
      name: {type: text, optional: true}
      free-points:
        type: [Spread, Endurance, Strength, Agility, Accuracy, Intelligence, Perception, Willpower,
               Appearance]
        label: A pure stock's 10 free points
      train-body:
        type: yes/no
        label: Put weapons expert points on a mutation or implant, if one attacks

    steps:
      # 1 and 2. Type and traits
      - type: character-type
      - endurance: trait-value
      - strength: trait-value
      - agility: trait-value
      - accuracy: trait-value
      - intelligence: trait-value
      - perception: trait-value
      - willpower: trait-value
      - appearance: trait-value
      - skills: []
      - if type = pure-stock-human:
          - trait-points: if free-points = spread then 1 else 10
          - points-go-to: >-
              if free-points = spread then free-trait-points
              else (every trait where it.name = free-points)
          - apply: points-go-to
          - bonuses: pure-stock-bonus
          - for each bonus in bonuses:
              - trait-points: bonus.points
              - apply: if bonus = 'Each trait' then every trait else bonus
              - if bonus.entries among every skill:
                  - add to skills: bonus.entries
              - else if not bonus.entries and bonus != 'Each trait':
                  - add to skills: bonus.bonus
      # 3. Caste and skills
      - caste: pre-game-caste
      - skill-rolls: caste.skill-rolls
      - repeat skill-rolls times:
          - repeat 100 times or until skill != wilderness-survival or not (skill among skills):
              - skill: caste-skill
          - add to skills: skill.entries
      - reading: literacy
      # 4 to 9. Body, mutations and implants
      - gender: character-gender
      - if gender = 'Female':
          - weight: weight-and-height(type).female-weight
          - height: weight-and-height(type).female-height
      - else:
          - weight: weight-and-height(type).male-weight
          - height: weight-and-height(type).male-height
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
      - gear: [arms]
      - if expert-points > 0 and train-body and (natural-attacks where it.trainable):
          - expert-weapon: first(natural-attacks where it.trainable).with
      - else if expert-points > 0:
          - expertise: expert-category
          - expert-weapons: weapons-by-category(expertise.category).entries
          - if caste != work-slave:
              - add to gear: expertise.weapon
      - if knife-points > 0 and caste != work-slave:
          - add to gear: {text: "{d3 + 1} [[weapon/knife|knives]]"}
      - if skill/medic among skills and caste != work-slave:
          - add to gear: {text: "[[~skill/medic|Medic's bag]]"}
      - weapons: distinct([gear, kit].entries where it among every weapon)
      - if not name:
          - name: {text: "{type.name} {caste.name}"}
      - stun: 0

    sheet:
      caste: {one: every caste}
      skills: {list: every skill}
      expert-weapons: {list: every weapon}
      mutations: {list: every mutation}
      implants: {list: every implant}
      armor: {list: every armor, equip: yes}
      weapons: {list: every weapon, equip: yes}
      gear: {list: every relic}
      endurance: &trait {min: 1}
      strength: *trait
      agility: *trait
      accuracy: *trait
      intelligence: *trait
      perception: *trait
      willpower: *trait
      appearance: *trait
      brawling-points: count(skills = skill/brawling)
      climbing-points: count(skills = skill/climbing)
      dodge-points: count(skills = skill/dodge)
      knife-points: count(skills = skill/knife-fighter)
      medic-points: count(skills = skill/medic)
      stealth-points: count(skills = skill/stealth)
      expert-points: count(skills = skill/weapons-expert)
      # For mutations and implants to change
      features: "[]"
      natural-attacks: "[]"
      punch-damage: shown(weapon/punch.damage)
      punch-extras: "[]"
      relic-armor-fits: yes
      relic-helmet-fits: yes
      # 13 to 15. Defense, strike value and damage
      misfits: >-
        armor where class = 'Relic' and
        (worn = 'Body' and not relic-armor-fits or worn = 'Helmet' and not relic-helmet-fits)
      fitting: armor where not (it among misfits)
      dv: >-
        trait-modifiers(agility).ag-defense + sum(fitting.dv)
        + (if dodge-points > 0 then dodge-modifiers(dodge-points) else 0)
      movement: {is: 6 + trait-modifiers(agility).ag-move + sum(fitting.movement), min: 0}
      initiative: trait-modifiers(perception).per-initiative
      healing: trait-modifiers(endurance).end-healing
      current-endurance: {is: endurance, max: endurance}
      sv: 50 + trait-modifiers(accuracy).acc-strike
      damage-bonus: trait-modifiers(strength).str-damage
      range-bonus: trait-modifiers(strength).str-range
      Expert SV: if expert-points > 0 then weapon-expert-bonuses(expert-points).strike-bonus else 0
      expert-damage: if expert-points > 0 then weapon-expert-bonuses(expert-points).damage-bonus else 0
      punches:
        for each fist in [weapon/punch]:
          name: {text: "[[~weapon/punch|Punch]]"}
          sv: sv + brawling-bonuses(brawling-points).strike-bonus
          damage: punch-damage + punch-extras + brawling-bonuses(brawling-points).damage-bonus + damage-bonus
          line: &line {text: "{name}: SV 01-{sv}, {damage}."}
      armed-attacks:
        for each arm in distinct(weapons):
          by-muscle: "'muscle-powered' among arm.traits"
          expert: arm among expert-weapons
          knife-skill: if arm among [weapon/knife, weapon/dagger] then knife-points else 0
          too-weak: strength < arm.strength
          sv: >-
            sv + (if arm.hands = 2 and known(arm.sv-two-handed) then arm.sv-two-handed else arm.sv)
            + knife-fighter-bonuses(knife-skill).strike-bonus
            + (if expert then expert-sv else 0) - (if too-weak then 20 else 0)
          damage: >-
            arm.damage + knife-fighter-bonuses(knife-skill).damage-bonus
            + (if expert then expert-damage else 0) + (if by-muscle then damage-bonus else 0)
          range: round(arm.range * (100 + (if by-muscle then range-bonus else 0)) / 100)
          line:
            text: >-
              {arm}: SV 01-{sv}, {damage}{knife-skill > 0: , rate 2 a dominant arm | {arm.rate != 1: ,
              rate {shown(arm.rate)}}}{arm.range > 3: , {range}m}{too-weak: , too heavy}.
      two-handed-attacks:
        for each arm in distinct(weapons) where known(it.damage-two-handed) or it.hands = 1 and it.strength > strength:
          name: {text: "{arm} in two hands"}
          expert: arm among expert-weapons
          sv: >-
            sv + (if known(arm.sv-two-handed) then arm.sv-two-handed else arm.sv)
            + (if expert then expert-sv else 0)
          damage: >-
            (if known(arm.damage-two-handed) then arm.damage-two-handed else arm.damage)
            + (if expert then expert-damage else 0)
            + (if 'muscle-powered' among arm.traits then damage-bonus else 0)
          line: *line
      body-attacks:
        for each mode in natural-attacks:
          name: mode.with
          expert: mode.trainable and name = expert-weapon
          sv: sv + mode.strike + (if expert then expert-sv else 0)
          damage: mode.damage + (if expert then expert-damage else 0) + (if mode.muscle then damage-bonus else 0)
          line: *line
      attacks: "[punches, armed-attacks, two-handed-attacks, body-attacks]"

    card:
      Name: "{name}"
      Type: "{type}"
      Caste: "{caste}"
      Traits:
        Endurance: "{endurance}"
        Strength: "{strength}"
        Agility: "{agility}"
        Accuracy: "{accuracy}"
        Intelligence: "{intelligence}"
        Perception: "{perception}"
        Willpower: "{willpower}"
        Appearance: "{appearance}"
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
      Possessions:
        Gear: "{gear}"
        Kit: "{kit}"
        Coins: "{coins}"
    counters: [current-endurance, stun]
    turn: d10 + initiative
    down: current-endurance <= stun
    notes:
      - >-
        Each attack counts every modifier. Add a skill again for each further point in it.
      - >-
        All starting points of [[weapons-expert]] go to one category. A [[work-slave]] is taken to
        be a runaway, and gets no weapon from the skill.
      - >-
        Weight leaves out gear. Movement stops at 0m, as the rules give no minimum. Body armor or a
        helmet that a mutation rules out is carried, not worn.

  - name: Natural Attack
    text: >-
      An attack that a mutation or implant gives, before traits and skills. [[procedure/character]]
      adds those once it knows them. To give a mutation of your own an attack, add one of these to
      `natural-attacks` in its effects.
    inputs:
      with: {type: text, label: Mutation or implant, default: Horns}
      strike: {type: number, label: SV modifier}
      damage: {type: text, default: d10}
      muscle: {type: yes/no, label: Strength adds to its damage}
      trainable: {type: yes/no, label: Weapons expert can apply, default: yes}
    card:
      Attack: "{with}: {signed(strike)} SV, {damage} {muscle: plus strength}"
