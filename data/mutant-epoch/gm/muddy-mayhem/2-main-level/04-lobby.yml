scene:
  - name: Grand Lobby and Elvis Gallery
    id: mm-m4
    source: MM-M4
    area: Main level
    text: |
      ::: aloud
      Beyond the open security door is a gallery 9 meters wide and 24 long, sealed until lately. Red,
      orange and blue lights spin on the ceiling in time with the hound dog song. On a central stage a
      man struts and sings into a microphone, in white flared pants and a jacket with gems and tassels.
      The lights shine right through him.

      Empty wine and beer bottles lie around his feet, and animal bones cover the floor. Dozens of
      screens on the walls show the same man, in other costumes and sizes, singing to unbelievable
      crowds. Five more exits lead off the room. The din is so great that nobody here or beyond them is
      likely to have heard shots from outside, or even from the entrance.
      :::

      If they look for loot:

      ::: aloud
      Glass cabinets line the walls, most of them smashed and emptied long ago. One still holds a big
      square of card with a faded picture of the singer, signed in ink. With it is an old machine that
      carries a shiny black disk.
      :::

      - The disk is a real 1960 record, *Elvis is Back*, worth {200+2d100}sp.
      - The machine is a portable turntable, made in 2218 to look old. It runs for 240 hours on a
        standard power cell. The right collector in a big town like Steel Hill or Overpass will pay
        {300+3d100}sp.
      - There are {d4+2} bottles of red wine from Sea Home, worth 25sp each.
      - An 8 liter keg of Sandbarra beer is worth {60+d20}sp.

      While they loot, a patrol may come around the southeast corner from an open corridor; you decide.
      It has one skullock for each character. The music hides the intruders from them, so they are
      startled and roll d10-3 for initiative instead of d10+1. All have machetes but the leader, who
      hangs back with a relic.

      ![[creature/lobby-patrol-skullock]]

      ![[lobby-relic]]

      The exits:

      - A frosted glass door: [[scene/mm-m5|##]].
      - A chain link door to the north: [[scene/mm-m6|##]].
      - A door broken outward, to the south: [[scene/mm-m8|##]].
      - A greasy glass door: [[scene/mm-m9|##]].
      - A long corridor: [[scene/mm-m10|##]].
      - The way back: [[scene/mm-m3|##]].
    notes:
      - Sea Home is on page 74 of the Crossroads Region Gazetteer, which is not here.
    errata:
      - printed: A chance that skullocks show up, with no odds
        used: The game master decides.
        why: The entry gives no number.
      - printed: Five exits, with no entry numbers
        used: MM-M5, MM-M6, MM-M8, MM-M9 and MM-M10
        why: The map is not in the text, so the exits are worked out from those entries.

  - name: Gift Shop
    id: mm-m5
    source: MM-M5
    area: Main level
    text: |
      ::: aloud
      This door of frosted glass is streaked with rust and dark red. Through it you see a big square
      room, jumbled shapes and one flickering green light. It has no lock, and would open at a push.
      What do you do?
      :::

      The skullocks sleep in the gift shop of the Elvis Presley Museum. If the characters go in:

      ::: aloud
      Hundreds of filthy T-shirts, hoodies and sweatshirts, and a few leather jackets, are spread out
      as beds. Torn posters, cards and books are piled by a dying fire, whose smoke drifts up through
      the ripped ceiling to a vent. A green globe on the far wall fades and brightens.

      Four bald, gray figures lie to one side, badly bandaged with strips of shirt. Only one stirs, a
      female with a black-feathered arrow high in her chest. She tries to sit up, and holds out a hand.
      "Water. Please, hume."
      :::

      [[person/kallaxi]] is unarmed and badly hurt. Water, or better still [[mutation/heal-touch]],
      revives her a little, and she puts up her hands. If nobody threatens or harms her, she talks.

      ::: aloud
      "Holla. Me Kallaxi. I give up, no fightin'. Don't wanna serve Kane, he a liar and a killer. All
      he want is borgy woman from ville. He shame Catwalk Collette, our real mistress, and send her
      away. Promise youz let me go, and I say where Kane and da hume is. Deal?"
      :::

      If they agree to spare her:

      ::: aloud
      Kallaxi says that Kane brought Catwalk Collette down from the great northern forest, promising
      riches and more land for her father. They were mates until he stole the cyborg, to be his second
      wife. Collette would not have it. They quarreled after the raid, and he beat her and drove her
      into the swamp. Warriors who objected were hanged or shot.

      Most of the skullocks are not of Collette's family. They want loot and a clan of their own, so
      they stayed with Kane. Lizard folk ambushed them several times on the way here, and more keep
      gathering. Kane now trusts nobody. He has the prisoner on the upper floor, and is trying to win
      her with the songs of the god Elvis.
      :::

      If they ask about guards or traps:

      ::: aloud
      She knows of a robot gun in the south hall that leads to the old shaft. It has not worked in the
      week that they have lived here, but now there is the generator. She has never been upstairs,
      where only Kane's chosen warriors go. Do not lift the steel plate in the south room, she says. To
      the north are the dogs, which are kept hungry and fed on the dead.
      :::

      Kallaxi is too hurt to fight, and may not want to be seen with the characters. If she is healed
      or tended, she lives. She takes a bow, a quiver and a pack, and leaves to find
      [[catwalk-collette]]. If they give her food, a waterskin or other supplies, she adds:

      ::: aloud
      "Kallaxi owe youz. My mistress is tall, with tattoos and long silver hair. Youz meet her, call
      truce and give wine or food. Mebbe youz fight Kane together. But hurry. Lizard boy army on da
      way."
      :::

      The other three skullocks are near death and do not wake. The room holds:

      - {d6} machetes, {d6} javelins, and {d6} bows, each with a quiver of 20 arrows.
      - {3d6} disks of all Elvis Presley's music and films, worth 20+d20sp each.
      - {3d6} wearable Elvis T-shirts, worth d20+10sp each once washed.
      - A fully loaded [[auto-pistol]] and a full spare magazine of 20 rounds. They are behind a cracked
        false drawer in the toppled desk at the payment kiosk. Each character who searches for
        valuables can spot it with a [[hazard-check|type E perception hazard check]].

      The door leads back to [[scene/mm-m4|##]].

table:
  - name: Patrol Leader's Relic
    id: lobby-relic
    text: The strike values are those of the skullock who fires it.
    roll: d6
    columns: [Relic, Ammo, SV, Rate, Damage, Range]
    rows:
      1,2: ["[[auto-pistol]]", "{10+d10} pistol rounds", 01-62, 2, d20, 250m]
      3,4: ["[[pump-shotgun]]", "{4+d4} shells", 01-70, 1, 3d10 (attacks up to 3 in a group), 30m]
      5,6: ["[[stun-pistol]]", "{20+d20} shots in its power cell", 01-65, 1, 2d20 (stun), 200m]

creature:
  - name: Lobby Patrol Skullock
    variant-of: creature/skullock
    endurance: 10+d20 (the leader has 30)
    damage: d12+1 (machete)
    per-character: 1
    weapons: "[[weapon/machete]]"
    mutations: none
    implants: none
    relics: none (but see [[~lobby-relic]])
    text: The patrol that may walk in on the characters in [[scene/mm-m4]].

person:
  - name: Kallaxi
    text: >-
      A badly wounded [[creature/skullock]] in the [[scene/mm-m5]]. She is loyal to
      [[catwalk-collette]], and trades what she knows of [[kane]] and the mound for her life.
