scene:
  - name: The East Cave
    id: mm-u7b
    source: MM-U7B
    area: Upper level
    text: |
      ::: aloud
      The passage is only a meter wide. Outside air drifts along it, with the familiar green smell
      of the bog. It cannot have been dug long ago: the tool marks are sharp, and there is little
      dust or cobweb.
      :::

      Guards may appear near the end of this short cave, 4m away. Any fight is in single file, so
      only the first in the marching order takes part. The second can shoot too if the first kneels,
      or is 50% shorter.

      ![[east-cave-occupant]]

      ![[person/krush]]

      ![[horned-skullock]]

      ![[shocking-skullock]]

      Set the flag [[~flag/east-cave]]. The cave leads out to [[scene/mm-u11|##]], or back to
      [[scene/mm-u7|##]].

table:
  - name: East Cave Occupant
    chance: 4 in 6
    otherwise: Nobody is in the cave.
    roll: d6
    rows:
      1-3: |
        [[person/krush]], the cyborg.

        ::: aloud
        A thickset skullock in metal and junk fills the path, glowing a dull green. One eye shines
        red, and the other socket is empty. One arm is so huge that he leans the other way to
        balance it. The second ends in a gun, and it points at whoever is in front.
        :::

        Roll initiative.
      4-6: >-
        Two mutants. A bulky [[horned-skullock]] crouches and charges the first in line. His thin
        mate, a [[shocking-skullock]], stays 4m back and fires over him at taller targets. If he
        falls, she runs to [[~scene/mm-u11|##]], joins any defenders there and waits in cover
        (-20 DV).

person:
  - name: Krush
    variant-of: creature/skullock
    dv: -31 (and his force field stops 10 damage a round)
    armor: Steel carapace
    endurance: 64
    movement: 5m
    attacks: Stun pistol or power arm
    sv: 01-65 (stun pistol)
    damage: 2d20 (stun, from the pistol)
    traits: [stun-only]
    other-attacks:
      - {name: Power arm, sv: 01-60, damage: d20+16}
    strength: 24 (power arm 116)
    intelligence: 4
    appearance: 2
    appearing: 1
    weapons: His two mechanical arms
    valuables: A spare power cell, fully charged, in a hip pouch
    experience: 70
    size: 1.9m tall
    weight: 190kg
    mutations: Larger than normal
    implants: >-
      A [[~weapon-arm]] with a [[~stun-pistol]], a [[~power-arm]], an [[~armor-enhancement]] (steel
      carapace) and a [[~force-field-generator]]
    relics: none
    text: |
      This skullock cyborg guards [[scene/mm-u7b|##]] day and night. He never sleeps, and others
      bring him food and power cells. He neither chases nor retreats, and lets only skullocks that
      he knows go by. He leaves his post only when [[person/kane]], [[person/krooty]] or
      [[person/zasher]] calls for help.

      He opens with the stun pistol and uses the power arm in melee. His force field takes 10 from
      the total damage of each round, not from each hit. His carapace accounts for his DV, his high
      endurance and his slow pace.
    notes:
      - His power arm is as printed here. The usual implant has strength 110 and does 2d10+16.

creature:
  - name: Horned Skullock
    variant-of: creature/skullock
    endurance: 38
    attacks: 1 weapon or horns
    sv: 01-56 (horns)
    damage: 2d10 (horns)
    other-attacks:
      - {name: Machete, sv: 01-50, damage: d12}
    appearing: 1
    weapons: A [[~machete]]
    valuables: none
    mutations: Two [[~mutation/horns|horns]]
    implants: none
    relics: none
    text: The male of the mutant pair in [[scene/mm-u7b|##]].
    notes:
      - His machete does d12, as printed here. An ordinary [[machete]] does d12+1.

  - name: Shocking Skullock
    variant-of: creature/skullock
    endurance: 22
    attacks: 1 weapon or electrical pulse
    sv: 01-70 (pulse, range 160m)
    damage: d20 (pulse, or 3d20 to cyborgs and machines)
    other-attacks:
      - {name: Machete, sv: 01-50, damage: d12}
    appearing: 1
    weapons: A [[~machete]]
    valuables: none
    mutations: "[[~electrical-pulse]]"
    implants: none
    relics: none
    text: >-
      The female of the mutant pair in [[scene/mm-u7b|##]]. She is 2nd rank, and can fire 6 pulses a
      day from her forehead.
    notes:
      - Her range is as printed here. By the mutation's rule, her willpower and rank give 80m.
      - Her machete does d12, as printed here. An ordinary [[machete]] does d12+1.
