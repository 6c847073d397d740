scene:
  - name: Arrival at Soggy Hearth
    id: mm-2
    source: MM-2
    area: Outdoors
    text: |
      If you have the printed book, show handout MM-1 (page 116).

      ::: aloud
      Late in the morning you hear distant shots. You round a bend and see Soggy Hearth on fire. The
      raid is nearly over. Ragged villagers throw water on their huts, or send arrows after the last
      boat of attackers.

      It is a battered rowboat with five small, gray skullocks aboard. Three bail with their hands,
      one rows, and one fires a relic rifle at the wrecked wharf. He sees you and swings the rusty gun
      your way. Oliver grabs his assault rifle and runs past the hog pen to the bow ramp. Two bullets
      hit him, under the arm and low in the neck, and he falls with a cry. The rowboat slips away up a
      narrow channel to the north.
      :::

      The slow raft cannot catch it. The gun is a [[relic/survival-rifle]].

      ::: aloud
      Just behind you, a weed-covered raft pushes off from the bank opposite the village, only 9
      meters away. It is 4 meters by 6 and packed with skullocks. Some pole, some scream and wave
      machetes, and two throw grappling hooks that catch in your deck and your hogs. Their leader is a
      huge brute in iron plates. He howls, starts up an electric chainsaw and gets ready to board
      first!
      :::

      The boarders are the brute and two skullocks for each character.

      ![[creature/raft-skullock]]

      ![[creature/brute-skullock]]

      ![[relic/electric-chainsaw]]

      After the fight, go to [[scene/mm-3|##]].
    errata:
      - printed: No next entry
        used: A link to MM-3
        why: MM-3 comes next in print and continues the scene.

creature:
  - name: Raft Skullock
    variant-of: creature/skullock
    damage: d12 (machete)
    per-character: 2
    weapons: "[[~weapon/machete]]"
    mutations: none
    implants: none
    relics: none
    text: These skullocks board the hog raft in [[scene/mm-2]].
    notes:
      - The damage is as printed here. A [[weapon/machete]] usually does d12+1.

  - name: Brute Skullock
    variant-of: creature/skullock
    dv: -30
    armor: Iron plates
    endurance: 46
    movement: 5m
    attacks: 1 chainsaw
    sv: 01-70
    damage: 3d10+3
    strength: 44
    agility: 24
    accuracy: 76
    intelligence: 14
    willpower: 53
    perception: 35
    appearance: 5
    appearing: 1
    weapons: "[[~relic/electric-chainsaw]]"
    valuables: >-
      {5d10}sp, and a bright pink nylon hip pouch with cartoon ponies, worth {20+d20}sp, that holds
      {d3} full power cells
    experience: 40
    morale: Excellent
    size: 1.9m tall
    weight: 98kg
    mutations: none
    implants: none
    relics: "[[~relic/electric-chainsaw]], with {100+d100} minutes of power left"
    text: The war boss who leads the boarders in [[scene/mm-2]].

relic:
  - name: Survival Rifle
    also: weapon
    class: Relic
    sv: +14
    rate: 2
    damage: d20
    range: 800m
    ammo: 10 standard rifle rounds
    weight: 1.3kg
    text: >-
      A semi-automatic gun, much like an [[assault-rifle]]. The skullock who shoots [[oliver]] in
      [[scene/mm-2]] has one.

  - name: Electric Chainsaw
    also: weapon
    power: Two power cells
    class: Relic
    sv: +10
    damage: 3d10+3
    text: >-
      The weapon of the [[creature/brute-skullock]]. Each full cell runs it for 100 minutes, and a
      minute is 20 rounds.
