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
      # What the effects of castes, mutations and implants add to, besides the traits and weight.
      - sv: 50
      - dv: 0
      - movement: 6
      - initiative: 0
      - healing: 0
      - punch-damage: shown(weapon/punch.damage)
      - punch-extras: []
      - natural-attacks: []
      - features: []
      - skills: []
      - gear: []
      - relic-armor-fits: yes
      - relic-helmet-fits: yes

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
      - if type = pure-stock-human:
          - all-traits: >-
              [trait/endurance, trait/strength, trait/agility, trait/accuracy, trait/intelligence,
              trait/perception, trait/willpower, trait/appearance]
          - if free-points = 'Spread':
              - trait-points: 1
              - points-go-to: free-trait-points
          - else:
              - trait-points: 10
              - for each one-trait in all-traits:
                  - if one-trait = free-points:
                      - points-go-to: one-trait
          - apply: points-go-to
          - bonuses: pure-stock-bonus
          - for each bonus in bonuses:
              - trait-points: bonus.points
              - if bonus = 'Each trait':
                  - apply: all-traits
              - else if bonus among all-traits:
                  - apply: bonus
              - else if bonus.entries:
                  - add to skills: bonus.entries
              - else:
                  - add to features: {text: "{bonus.bonus}: {bonus.points} point."}

      # 3. Caste and skills
      - caste: pre-game-caste
      - apply: caste
      - skill-rolls: caste.skill-rolls
      - repeat skill-rolls times:
          - repeat 100 times or until skill != wilderness-survival or not (skill among skills):
              - skill: caste-skill
          - add to skills: skill.entries
      - brawling-points: count(skills = skill/brawling)
      - climbing-points: count(skills = skill/climbing)
      - dodge-points: count(skills = skill/dodge)
      - knife-points: count(skills = skill/knife-fighter)
      - medic-points: count(skills = skill/medic)
      - stealth-points: count(skills = skill/stealth)
      - expert-points: count(skills = skill/weapons-expert)
      - reading: literacy

      # 4 and 6 to 9. The body comes before step 5, which adds to its weight.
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

      # 5. Mutations and implants
      - willpower: max(1, willpower)
      - if type = type/mutant:
          - mutations: starting-mutations
          - apply: mutations
      - else if type = type/cyborg:
          - implants: starting-implants
          - apply: implants
      - endurance: max(1, endurance)
      - strength: max(1, strength)
      - agility: max(1, agility)
      - accuracy: max(1, accuracy)
      - intelligence: max(1, intelligence)
      - perception: max(1, perception)
      - willpower: max(1, willpower)
      - appearance: max(1, appearance)

      # 10. Gear
      - coins: caste.coins
      - kit: caste.kit
      - arms: starting-arms
      - armor: starting-armor
      - add to gear: arms
      - expert-weapons: []
      - if expert-points > 0:
          - for each mode in natural-attacks:
              - if train-body and mode.trainable and not expert-weapons:
                  - expert-weapon: mode.with
                  - expert-in: mode.with
                  - expert-weapons: [mode.with]
          - if not expert-weapons:
              - expertise: expert-category
              - expert-weapon: item(expertise.entries, 1)
              - expert-in: expertise.category
              - expert-weapons: weapons-by-category(expert-in).entries
              - if caste != work-slave:
                  - add to gear: expertise.weapon
          - expert-sv: weapon-expert-bonuses(expert-points).strike-bonus
          - expert-damage: weapon-expert-bonuses(expert-points).damage-bonus
      - if knife-points > 0 and caste != work-slave:
          - knives: d3 + 1
          - add to gear: {text: "{knives} [[weapon/knife|knives]]"}
      - if medic-points > 0 and caste != work-slave:
          - add to gear: {text: "[[~skill/medic|Medic's bag]]"}
      - owned: gear.entries
      - add to owned: kit.entries
      - weapons: []
      - for each thing in owned:
          - if known(thing.hands) and not (thing among weapons):
              - add to weapons: thing

      # 11. Name
      - if not name:
          - name: {text: "{type.name} {caste.name}"}

      # 13. Defense value, with movement, initiative and healing
      - for each piece in armor.entries:
          - if piece.class = 'Relic' and piece.worn = 'Helmet' and not relic-helmet-fits:
              - add to features: {text: "The {piece} does not fit, and is not counted."}
          - else if piece.class = 'Relic' and piece.worn = 'Body' and not relic-armor-fits:
              - add to features: {text: "The {piece} does not fit, and is not counted."}
          - else:
              - add to dv: piece.dv
              - add to movement: piece.movement
      - add to dv: trait-modifiers(agility).ag-defense
      - if dodge-points > 0:
          - add to dv: dodge-modifiers(dodge-points)
      - movement: max(0, movement + trait-modifiers(agility).ag-move)
      - add to initiative: trait-modifiers(perception).per-initiative
      - add to healing: trait-modifiers(endurance).end-healing

      # 14 and 15. Strike value and damage, for a punch, each weapon and each natural attack
      - add to sv: trait-modifiers(accuracy).acc-strike
      - damage-bonus: trait-modifiers(strength).str-damage
      - range-bonus: trait-modifiers(strength).str-range
      - attack-sv: sv + brawling-bonuses(brawling-points).strike-bonus
      - if brawling-points > 0:
          - add to punch-extras: shown(brawling-bonuses(brawling-points).damage-bonus)
      - if damage-bonus != 0:
          - add to punch-extras: signed(damage-bonus)
      - for each extra in punch-extras:
          - punch-damage: {text: "{punch-damage} {extra}"}
      - attack-lines: []
      - add to attack-lines:
          text: "[[~weapon/punch|Punch]]: SV 01-{attack-sv}, {punch-damage}."

      - for each arm in weapons:
          - by-muscle: "'muscle-powered' among arm.traits"
          - attack-sv: sv
          - attack-damage: if by-muscle then damage-bonus else 0
          - attack-rate: shown(arm.rate)
          - attack-range: round(arm.range * (100 + (if by-muscle then range-bonus else 0)) / 100)
          - if arm among expert-weapons:
              - add to attack-sv: expert-sv
              - add to attack-damage: expert-damage
          - if knife-points > 0 and arm among [weapon/knife, weapon/dagger]:
              - add to attack-sv: knife-fighter-bonuses(knife-points).strike-bonus
              - add to attack-damage: knife-fighter-bonuses(knife-points).damage-bonus
              - attack-rate: "'2 a dominant arm'"
          - too-heavy: strength < arm.strength
          - attack-plus: {text: "{attack-damage != 0: {signed(attack-damage)}}"}
          - attack-notes: []
          - if attack-rate != '1':
              - add to attack-notes: {text: "rate {attack-rate}"}
          - if arm.range > 3:
              - add to attack-notes: {text: "{attack-range}m"}
          - if too-heavy:
              - add to attack-notes: {text: counting -20 SV for low strength}
          - if known(arm.damage-two-handed):
              - add to attack-notes:
                  text: >-
                    in two hands 01-{attack-sv + arm.sv-two-handed} and
                    {shown(arm.damage-two-handed)} {attack-plus}
          - add to attack-lines:
              text: >-
                {arm}: SV 01-{attack-sv + arm.sv - 20 * too-heavy}, {shown(arm.damage)}
                {attack-plus} {attack-notes: ({attack-notes})}.

      - for each mode in natural-attacks:
          - attack-sv: sv + mode.strike
          - attack-damage: if mode.muscle then damage-bonus else 0
          - if mode.with among expert-weapons:
              - add to attack-sv: expert-sv
              - add to attack-damage: expert-damage
          - attack-plus: {text: "{attack-damage != 0: {signed(attack-damage)}}"}
          - add to attack-lines:
              text: "{mode.with}: SV 01-{attack-sv}, {mode.damage} {attack-plus}."
          - if known(mode.with.hands) and not (mode.with among weapons):
              - add to weapons: mode.with

      # Each skill once, with its points
      - listed: []
      - skill-lines: []
      - for each known-skill in skills:
          - if not (known-skill among listed):
              - add to listed: known-skill
              - add to skill-lines:
                  text: >-
                    {known-skill} {count(skills = known-skill)}
                    {known-skill = skill/weapons-expert: ({expert-in})}

      - current-endurance: endurance
      - stun: 0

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
        Attacks: "{attack-lines}"
      Abilities:
        Skills: "{skill-lines}"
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
    notes:
      - >-
        Each attack shows its strike value and damage with every modifier counted. DV counts
        agility, [[skill/dodge]], armor and whatever mutations and implants always give.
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
