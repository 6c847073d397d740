scene:
  - name: Obey Your Master
    id: mm-4
    source: MM-4
    area: Outdoors
    text: |
      ::: aloud
      Before noon you are poling for Steel Hill, with a long night on the river ahead. Gus stands
      proudly at the bow. He would not leave Oliver, who lies wheezing under the shelter and hugging
      his rifle. "Bad idea," the old ranger whispers. "We should have stayed. Come dark, we'll need
      that village as much as it needs us."

      Plants and concrete columns crowd both banks, about 9 meters away. The rain pours and the hogs
      fret. A kilometer out, you see fifty or more hunched, blue lizard folk heading along the shore
      for Soggy Hearth. Many have spears and axes, and about half have bows. They have seen you.
      Leaders in headdresses of feather and bone bark orders, and a dozen archers line up to shoot!
      :::

      One arrow is shot at each character. They can shoot back, or shelter among the pigs for -20 DV.
      Every reptilius that is hurt or killed is replaced by another from the weeds.

      ![[creature/wadango-reptilius]]

      If nobody poles, the raft spins and drifts back toward the village. Two arrows hit [[boss-gus]],
      in the leg and the chest.

      ::: aloud
      "I'll never reach Steel Hill like this!" he screams. "Get me off this raft before it's the death
      of me. Back to that filthy village, now!"
      :::

      If they obey, they go quickly downstream, spinning and catching on drifting trees and rubble.
      The villagers cheer as the raft rounds the bend. At the edge of the village, the militia is
      already fighting the first reptilius. Go to [[scene/mm-6|##]].
    errata:
      - printed: No next entry
        used: A link to MM-6
        why: MM-6 continues this scene, and nothing else leads to it.

  - name: Disobey Gus
    id: mm-5
    source: MM-5
    area: Outdoors
    text: |
      The characters must mutiny, tie up [[boss-gus]] and [[oliver]], and leave them with the
      villagers. They must also steal the hog raft, as no other is ready for the chase.

      Even if they save Soggy Hearth and bring back [[sawndraa]] and the generator, their families'
      debts will stand. They will be outlaws, known to bounty hunters, and will have to leave the
      Lower Freehold: set the flag [[~flag/outlaws]].

      If they weigh this and still go, a grateful [[captain-basher]] gives each of them a gift.

      ![[gifted-item]]

      Go to [[scene/mm-12|##]].

  - name: The Return to Soggy Hearth
    id: mm-6
    source: MM-6
    area: Outdoors
    text: |
      ::: aloud
      Basher is waiting on the dock. He has Gus and Oliver carried to the great hall for care. The
      rain is now so heavy that you can see only 20 meters. "Bring your weapons to the wall!" he
      shouts. "The lizard folk are probing it. They can hear that the generator's gone and the fence
      is dead. They've come to eat our children!"
      :::

      - They follow the villagers to the landward fence, on the south and east:
        [[scene/mm-7|##]].
      - They hide: [[scene/mm-8|##]].
      - They run: [[scene/mm-9|##]].

  - name: Defend the Village Fence
    id: mm-7
    source: MM-7
    area: Outdoors
    text: |
      ::: aloud
      Frightened villagers hurry you past burning homes to the east wall. It is a poor thing of junk,
      sheet metal, wicker and logs on a bank of earth and rubble, but it will stop some arrows. Thick
      relic wires run along the inside. Branches of them lead out to black poles covered in wires and
      bulbs, about 4 meters beyond.

      A shaggy teenager in junk armor fumbles with an arrow. "The energy fence," he says. "When it
      works, blue light runs from pole to pole, and nothing gets through."

      The brush has been cleared for a dozen meters. Villagers stand along the wall, many with bows
      and more with crude spears and clubs. Then a hissing mass of lizard folk charges out of the woods
      and the rain.
      :::

      One arrow is shot at each character, and each can shoot back. {10+2d6} reptilius charge this part
      of the wall from 14m away, and those still standing reach it in two rounds. The wall gives the
      characters -20 DV, against arrows and hand to hand.

      ![[creature/reptilius-at-the-fence]]

      **If the characters die or leave the line,** the village falls. Its people are eaten in a
      two-day ritual, and it is burned and never rebuilt. The reptilius clans, called the Wadango,
      then unite and raid Sandbarra by night. Many die there, trade suffers and food runs short.

      **If they win,** go to [[scene/mm-11|##]].

  - name: Hide During the Attack
    id: mm-8
    source: MM-8
    area: Outdoors
    text: |
      For a while the characters only hear the battle. The defenders are hard pressed, and small bands
      of reptilius get in and kill villagers. Wherever the characters hide, they are found in the end,
      by two reptilius for each of them.

      ![[creature/reptilius-in-the-village]]

      If they win, the whole attack is thrown back and the village grows calm. Go to
      [[scene/mm-11|##]].

  - name: Steal the Raft and Flee
    id: mm-9
    source: MM-9
    area: Outdoors
    text: |
      The characters do not get far downstream. Storm and flood have torn out dozens of trees and
      hidden the channel, and the raft jams among them. [[creature/mutant-alligator|Mutant alligators]]
      gather. So do [[creature/wadango-reptilius|reptilius]], under cover on strips of land and ruined
      pillars. All wait for a mistake, or for nightfall, many hours away.

      - They push free and go back: [[scene/mm-10|##]].
      - They stay, and probably die. What happens in the night is up to you. If they live and get back
        upstream, they find hundreds of reptilius feeding on the villagers. In time the lizard folk
        burn the place and leave.

  - name: Return in Disgrace
    id: mm-10
    source: MM-10
    area: Outdoors
    text: |
      The battle is going badly when the characters get back. Reptilius have breached the southeast
      wall.

      ::: aloud
      The defenders are falling back from the east wall, and lizard folk are pouring in. Then the
      villagers see you, take heart and hold. Some wave you over. A woman with an arrow in her shoulder
      calls, "Fight beside us, warriors, and we'll live through this!" What do you do?
      :::

      - They run, and the reptilius find them anyway: [[scene/mm-8|##]].
      - They join in, and face two reptilius each. If they win, go to
        [[scene/mm-11|##]].

      ![[creature/reptilius-in-the-village]]

creature:
  - name: Reptilius at the Fence
    variant-of: creature/wadango-reptilius
    appearing: 10+2d6
    text: The wave that charges the characters' part of the wall in [[scene/mm-7]].
    errata:
      - printed: SV 0150
        used: 01-50
        why: The hyphen is missing.

  - name: Reptilius in the Village
    variant-of: creature/wadango-reptilius
    per-character: 2
    text: Those that break through the wall in [[scene/mm-8]] and [[scene/mm-10]].
