scene:
  - name: Victory over the Lizard Folk
    id: mm-11
    source: MM-11
    area: Outdoors
    text: |
      The other reptilius retreat. They mean to gather more warriors and wipe out the village tonight.
      It is only midday. [[boss-gus]], who can neither fight nor move, is cowering in the headman's
      house with [[oliver]]. He has been talking to [[captain-basher]], and sends for his crew.

      ::: aloud
      Gus looks up from a bloody mat. "You always wanted to be heroes. Well, here's your chance. Do
      what Basher asks. Have Sawndraa and the generator back here by dark, or we all die. Do it, and I
      swear that your debts are gone. Your families will own their homes, and you can leave Sandbarra
      and loot all the ruins you like."

      Basher holds up some sheets of old lined paper. "He has signed the releases, with Oliver as
      witness, and I'll keep them until you're back. If the mission succeeds, they hold even for any
      who fall. Your kin will hear what you did, and be free from tonight. But fail, run or refuse, and
      the debts stand, and none of us will live. Well?"
      :::

      If they agree, he goes on.

      ::: aloud
      "The skullocks seem to follow that traitor Kane. Every boat we had is stolen or sunk, so you'll
      need your raft. Be back by nightfall. My healer will see to your wounds, and I have a gift for
      each of you, with our thanks."
      :::

      [[person/gabriella-the-slippery]] takes each wounded character aside, rubs on bitter ointment and
      uses her [[mutation/heal-touch]]. Each recovers {d20+10} endurance. She whispers as she works.

      ::: aloud
      "Your boss and his man don't get this from me. I want them too hurt to leave. That selfish lump
      would desert us if he could, and take you with him. Now hold still."
      :::

      ![[gifted-item]]

      The characters are hurried to the raft, from which the pigs have been unloaded. Basher's militia
      push them off the way the skullocks went. Go to [[scene/mm-12|##]].

table:
  - name: Gifted Item by Captain Basher
    id: gifted-item
    source: MM-1
    formerly: [procedure/gifts-for-the-party]
    text: Each character gets one gift, and no two get the same.
    inputs:
      party: {type: party of character, max: 20}
    roll: d20
    times: party
    duplicates: reroll
    rows:
      1: Pistol rounds ({d6})
      2: Rifle rounds ({d6})
      3: Shotgun shells ({d6})
      4: A [[weapon/bow]] and a quiver of 20 arrows
      5: A [[weapon/heavy-crossbow]] and 20 quarrels
      6: A suit of [[armor/junk-armor]]
      7: An [[anti-toxin-injector]]
      8: A [[ballistic-shield]]
      9: A [[relic/pocket-flashlight]] with {3d6} hours of charge
      10: >-
        A [[relic/communication-headset]] with {3d6} days of charge. [[~oliver]] gets another, and
        demands regular reports.
      11: An iron [[armor/breastplate]] (-15 DV, -0.5m movement, can be worn over other armor)
      12: 30m of hemp rope with a grappling hook, and a lantern with oil for 8 hours
      13: A [[relic/pocket-pistol]] loaded with pistol rounds ({d6})
      14: A jar of [[item/healing-jelly]]
      15: A jar of [[item/bug-away-lotion]]
      16: >-
        A [[relic/shotgun-pistol]] with both barrels loaded, a leather holster and a zip bag of {d3}
        spare shells
      17: A [[relic/razor-sword]]
      18: >-
        A dark blue [[armor/army-helmet]] marked SWAT (-5 DV, -0.25m movement, worth {200+d100}sp),
        with safety goggles and a [[relic/pocket-flashlight]] with {3d6} hours of charge
      19: >-
        A rusty [[auto-pistol]] loaded with {d4} rounds and wrapped in an oiled rabbit pelt, and a
        leather holster
      20: A [[fragmentation-grenade]]
    notes:
      - >-
        The flashlight, headset, pocket pistol, shotgun pistol and razor sword come from The Mutant
        Epoch hub rules, as extras for this adventure.
      - >-
        Over the headset, Oliver can be asked to send {6+d6} village
        [[human/militia-soldier|militia]] against [[kane]]. They have bows and machetes, and reach the
        adventure site on a makeshift raft an hour after the call.

  - name: Bug-away Lotion Effect
    id: bug-away-effect
    text: Roll when insects attack someone who wears [[item/bug-away-lotion]].
    roll: d6
    rows:
      1-5: The [[~creature/blood-flyer|blood flyers]] leave the wearer alone.
      6: The lotion attracts them. Every hostile insect attacks the wearer and nobody else.

person:
  - name: Gabriella the Slippery
    mutations: "[[mutation/heal-touch]]"
    text: >-
      Soggy Hearth's witch-healer, a mutant with yellow and green stripes, a very long body and long,
      sleek arms. She appears in [[scene/mm-3]] and [[scene/mm-11]]. The adventure gives her no
      statistics.

relic:
  - name: Pocket Flashlight
    power: One mini power cell
    weight: 0.25kg
    value: 180+d100sp
    text: Its light reaches 20m. A full cell lasts 200 hours.

  - name: Communication Headset
    aliases: [Communicator Headset]
    power: One mini power cell
    value: 400+2d100sp
    text: Its range is 100km.

  - name: Pocket Pistol
    also: weapon
    class: Relic
    sv: +5
    rate: 2
    damage: d20
    range: 120m
    ammo: 6 pistol rounds
    weight: 0.6kg
    value: 900+d100sp

  - name: Shotgun Pistol
    also: weapon
    class: Relic
    sv: +15
    rate: 1 (or both barrels at once)
    damage: 3d10
    range: 20m
    ammo: 2 shotgun shells
    value: 900+d1000sp
    text: >-
      Roll to hit for each barrel fired. A shot can attack up to 3 human-sized targets in a group.
      Reloading takes 2 rounds.

  - name: Razor Sword
    also: weapon
    class: Relic
    sv: +8
    rate: 1
    damage: d20+11
    value: 800+d1000sp
    text: >-
      It belonged to the great-great-grandfather of [[captain-basher]], who gives it up to save his
      village. Add any bonuses for strength, or for being a [[skill/weapons-expert]] with swords.
    errata:
      - printed: Damaged 20+11
        used: Damage d20+11
        why: The d of the die is joined to the word before it.

item:
  - name: Gabriella's Holy Healing Jelly
    id: healing-jelly
    aliases: [Healing Jelly]
    text: A jar holds 6 doses. A dose on any wound heals 2d6 endurance.

  - name: Gabriella's Bug-away Lotion
    id: bug-away-lotion
    aliases: [Bug-away Lotion]
    text: |
      A jar covers one person's skin and clothes for a day. Gabriella promises that no insect will
      bite or sting the wearer, but it can backfire. Once it is on, set the flag [[~flag/lotion]], and
      roll when insects attack.

      ![[bug-away-effect]]
