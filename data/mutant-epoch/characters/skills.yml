skill:
  - name: Brawling
    text: |
      Rough, dirty fighting, learned in streets, barracks and slave camps. A brawler makes just one
      melee attack a round.

      ![[QSR-8]]

      - **Bottles.** A brawler throws a [[bottle]] 8m, and does d12 damage with it instead of d8,
        thrown or in melee.
      - **Spit and sand.** A brawler can spit, or fling sand, powder or spice, up to 3m. A target
        who is hit and has no visor or goggles makes a type B [[trait/agility]]
        [[page/hazard-checks|hazard check]] or is blind for d4 rounds: -50% SV, +40 to be hit and
        half movement.
    errata:
      - printed: An ordinary bottle has a range of 5 meters
        used: 3m, and still 8m for a brawler
        why: The weapon table, QSR-24, gives 3m.

  - name: Climbing
    text: |
      Climbing with bare hands and soft shoes or bare feet, and no gear except when climbing a rope.

      1. Your trait for this is the average of [[trait/strength]] and [[trait/agility]].
      2. Make a [[page/hazard-checks|hazard check]] for each 6m of height, of the type shown below.
      3. If you fail, you slip d10 meters. Check again at once to catch hold.
      4. If that fails too, you fall: d6 damage a meter, unless the adventure says otherwise.

      ![[QSR-9]]

      Humanoids climb at half their movement rate, as do creatures and robots with suitable limbs.
      Natural climbers, such as spiders, apes, most insects and some rodents, keep their full rate.

  - name: Dodge
    text: |
      Training in getting out of the way of physical attacks, melee or ranged. It improves your
      defense value only against attacks that you see coming: not a distant sniper's bullet, nor a
      stab in the back. Whenever your [[trait/agility]] modifier does not count, neither does this.

      ![[QSR-10]]

  - name: Knife Fighter
    gear: "{d3+1} [[weapon/knife|knives]]"
    text: |
      You make two attacks a round in close combat with a [[knife]] or [[dagger]], with the bonuses
      below. You start with the knives, unless you are a [[work-slave]].

      ![[QSR-11]]

      The two attacks are for each arm on your [[QSR-20|dominant side]]. An ambidextrous fighter
      makes four, and so does one with [[multi-arm|four arms]]. One who is both makes eight.

  - name: Medic
    aliases: [Healer]
    gear: "[[~skill/medic|Medic's bag]]"
    text: |
      Every expedition wants a medic. Even enemies such as [[skullock|skullocks]] tend to spare a
      captive who carries the bag with the red cross. In battle, a medic's main job is to
      stabilize the [[page/injury-and-healing|unconscious and dying]] until they can be carried out.

      ![[QSR-12]]

      **Healing bonus.** It counts only for living patients who rest, with enough food, water and
      sleep, and whose wounds, breaks and burns have been properly treated.

      **Venom.** Without the suction tool from a snake bite kit, anyone can try to cut the wound and
      suck the venom out; you can do it to yourself if you can reach. On a failure the poison takes
      effect. Whoever tried must then pass a type A [[trait/accuracy]]
      [[page/hazard-checks|hazard check]] or be exposed too, with the poison's usual check.

      **Medic's bag.** You start with one, unless you begin as a slave or an escaped prisoner. A new
      one costs {250+2d100}sp. It holds dressings, antiseptics and alcohol, needles and thread,
      simple tools for surgery, amputation and dentistry, syringes, sample bottles, a splint, a
      snake bite kit, and plaster and mesh for casts.

  - name: Stealth
    text: |
      Anyone can try to go unnoticed. Make an [[trait/agility]] [[page/hazard-checks|hazard check]]
      of the type shown below. The game master may make it easier or harder to suit the situation.

      ![[QSR-13]]

      - **Silent action:** doing anything without a sound, such as drawing a blade or creeping up
        on a camp. It often goes with another skill, such as [[skill/climbing]]. It is impossible in
        [[junk-armor]] or full steel plate, or for a robot with running motors in its joints.
      - **Pilfer:** taking something while nobody looks, such as a sleeping guard's keys. It is
        cruder than picking pockets, with no bumping or cutting.
      - **Conceal self:** hiding while you keep still.
      - **Concealed movement:** staying hidden while you move, at a quarter of your normal rate.

      Size changes a being's skill points, unless its description or a mutation says otherwise.

      ![[stealth-by-size]]

  - name: Wilderness Survival
    text: |
      You can live off the land. This skill has only one point. If you get it again, roll another
      skill; or, if the game master agrees, pick a new skill or add a point to one that you have.

      - Forage for plants, fruit, nuts, grubs, fish and game, and read common tracks and droppings.
      - Find water in plants, springs and hidden streams, collect it under a plastic sheet, and make
        it safe by boiling and filtering.
      - Make snares, rods, lures and nets, gather bait, build shelters on the ground or in trees,
        and light a fire with sticks.
      - With a blade, plants and perhaps wire or string, make a [[bow]] and 6+d10 arrows, a
        [[sling]], a [[javelin]] or a [[spear]].
      - From a deer or other large animal, spend an evening making [[leather|leather armor]], a
        wicker or leather shield, a leather helmet, moccasins, a waterskin, a hammock or the like.

  - name: Weapons Expert
    aliases: [Weapon Expert]
    text: |
      Long practice with one category of weapon, or with one implant or physical mutation that
      attacks. The bonuses count for every weapon in the category.

      ![[QSR-15]]

      A new character rolls the category, and starts with the weapon shown. An escaped slave or
      prisoner, or anyone else who begins unarmed, gets no weapon.

      ![[QSR-14]]

      [[weapons-by-category]] lists what each category covers.

      - **Later points** go to a category that you have, or start a new one for a weapon, mutation
        or implant that you used in the last adventure.
      - **Overlapping skills add up.** A [[knife-fighter]] who is also an expert with knives gets
        both bonuses.
      - **Implants.** A [[cyborg]] may put starting points on any implant that attacks. The game
        master decides whether skill with a built-in gun carries over to the hand-held kind, which
        is reasonable.
      - **Mutations** count only if they are limbs or growths. Here those include [[crab-pincers]],
        [[horns]], [[paralysis-tendrils]], [[spines]] and the fangs of a [[poison-bite]]. Others
        that qualify are wings, tusks, a beak, mandibles, a gaping maw, claws, bladed limbs,
        tentacles, a serpentine body, a thrust spike and throwing quills.
