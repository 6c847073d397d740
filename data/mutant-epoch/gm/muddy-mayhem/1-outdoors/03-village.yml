scene:
  - name: Raft Battle Follow-up
    id: mm-3
    source: MM-3
    area: Outdoors
    text: |
      With [[oliver]] down, [[boss-gus]] takes the rudder and orders the crew to dock.

      ::: aloud
      A dozen men and twice as many skullocks lie dead on the shore. Huts blaze in spite of the
      drizzle. A hunched, sweating mutant in junk armor comes to meet you. He has a plated body,
      bulging forearms, a long white beard and an assault rifle, and he seems to like the look of you.

      "I'm Captain Basher, headman of Soggy Hearth. The Old Gods and Saint Kennedy be praised that you
      came! My men will carry your friend. Let's get under cover before that sniper comes back. We
      must talk."
      :::

      [[captain-basher]] leads everyone up through the [[village-map-key|village]]. Goats and chickens
      run loose, and families tend their dead and wounded. People stare as if the crew were troops
      from the city. Roll one event or use all three, aimed at a random character.

      ![[village-events]]

      ::: aloud
      The biggest house has three floors, and is armored with car doors, aircraft wings and concrete
      slabs. Among the shacks and grass huts it looks like a fort. Two bloodied guards with crossbows
      and bone armor let you into its hall. A long-bodied, long-armed woman with yellow and green
      stripes starts work on Oliver's wounds. Basher seats you around the cook fire.

      "Those skullocks follow Kane the Invincible. He's half human and half skullock, a bounty hunter
      and relic trader. They took Smokey, our sacred generator. It runs our spotlights and the energy
      fence around most of the village. Without that fence, the lizard folk and the night beasts will
      eat us all by dawn. And they took Sawndraa, my adopted daughter. She's our one mechanic, and we
      need her to run it. Kane lost half his skullocks for those two prizes. He has often been here,
      so he knew where to look. He fell for Sawndraa and she turned him down, so he carried her off."

      You all know Sawndraa, the popular, dark-haired cyborg who comes to Sandbarra most months to buy
      parts, and to drink and gamble at the Rafters Pub. There were always richer folk around her, so
      you never got past hello. A rescue might win you her friendship, a job or even her heart.

      Basher turns to Gus. "I beg you, follow Kane up the north waterway and bring them both back.
      We'll buy every hog and feed your crew, and you'll all be welcome here as long as you live."

      Gus stands. "Sorry, but we're leaving. You have no silver, gold or relics, and I won't risk our
      necks for people who can't pay. Besides, these are no heroes. I own their families' debts, and
      that makes them my slaves. Good luck to you."

      The striped woman whispers to Basher. "My witch-healer, Gabriella the Slippery, says that travel
      would kill your man," he says. "Would you leave him to the lizard folk? These rowers look tough.
      What do they say?"
      :::

      Let each player answer: leave with Gus, stay to defend the village, or go after [[sawndraa]] and
      the generator. If anyone defies him, Gus reminds them of their contract.

      ::: aloud
      Gus scowls. "Take my barge to Steel Hill, or it's mutiny, and you'll surely go to the great
      gator. And I'll call in your families' debts. They'll lose their homes, and end up on the street
      or as slaves!"
      :::

      If the players want to know about their debts, roll, pick or make up a different reason for
      each. The debts are decades old. Of the 26sp paid each month, 2sp comes off the debt and the
      rest is interest.

      ![[debts]]

      Killing Gus cancels nothing. The families would be punished, and would owe the money to his kin
      and partners. The characters could flee the Lower Freehold, but if they disobey, run or kill
      him, bounty hunters are sent after them.

      - They obey Gus: [[scene/mm-4|##]].
      - They help the village at once, risking their families' homes and becoming outlaws:
        [[scene/mm-5|##]].

table:
  - name: Key to the Village Map
    id: village-map-key
    text: The numbered places on map MM-1, The Village of Soggy Hearth.
    lookup: Number
    columns: [Place]
    rows:
      1: Central Hall
      2: Chicken Coops
      3: Orchard
      4: Sheep Pen
      5: Barn
      6: Healer's Hut
      7: Sawndraa's Workshop
      8: Headman's House

  - name: Events in Soggy Hearth
    id: village-events
    roll: d6
    rows:
      1,2: |
        ::: aloud
        A pregnant young woman with a bandaged arm stumbles up and clutches at you. "Bless you for
        chasing off the peskies. Only the Lord in the Earth knows what they'd have done. How many
        soldiers did you bring?"
        :::

        If she learns that they are only raft hands in debt, and that no help is coming, she falls to
        her knees and sobs that everyone will be eaten after dark.
      3,4: |
        ::: aloud
        A bearded man with three stubby arms blocks your way, held up by a crutch and four grubby
        children. He is in tears. "You saved us! But unless the engineer and the machine are back by
        dark, we're lost. When you go, take my children. This is everything I have!" He holds out
        twelve silver coins.
        :::

        He hands over the coins if they agree, but [[~boss-gus|Gus]] takes no refugees. If they
        refuse, he leads his children away, weeping, to watch their burning hut fall in.
      5,6: |
        ::: aloud
        An old woman with a swollen, lumpy head leaves off wrapping her husband's body. Bones, scalps,
        toy soldiers and bright plastic hang from her clothes. She shakes one of you by the hand. "You
        were in my vision! You'll pay back Kane and his wreckers. You'll save us, and become the
        finest excavators anywhere. May the old ones' light be in you, and their relics in your hands,
        to crush the wicked!"
        :::

  - name: Debt Circumstances
    id: debts
    formerly: [procedure/debts-for-the-party]
    text: Each character's family owes [[boss-gus|Gus]] money for a different reason.
    inputs:
      party: {type: party of character, max: 8}
    roll: d8
    times: party
    duplicates: reroll
    plus: Your family owes {200+4d100}sp.
    rows:
      1: >-
        A broken leg kept your father from work for two years, and your family borrowed to keep its
        home. You grew up very poor.
      2: >-
        Your mother fell gravely ill. Your father and grandparents sold all they had, then borrowed,
        for a witch doctor's cure. She died, and he left town.
      3: >-
        Crops failed for years and predators took the sheep. Then came thefts, arson, repairs to the
        shack, and fines for your father's antics at the Rafters Pub.
      4: >-
        A stove fire burned half your house and all of the one next door. The judges made your family
        rebuild it or be enslaved. The loan did not stretch to your own home, so you grew up cold and
        damp, with a cloth roof and a wall of sticks.
      5: >-
        Your father drank and gambled, and borrowed to pay a gang of raiders the hundreds that he owed
        them. Other children teased you with gossip about the deal, and some say that Gus is your real
        father.
      6: >-
        Your uncle was accused of working for the enemy, and your father borrowed to bribe the
        hangman. Nobody has seen your uncle since, and some say that he was killed in his cell. People
        doubt your family's loyalty, and you are sure that someone follows you around town.
      7: >-
        Your older brother talked your parents into equipping him and his friends for a dig in the
        Overgrown Ruins, to the west. Just one friend came back, maimed and half mad. Your father
        drinks, your mother has two bad jobs, and interest and fees have swollen the loan.
      8: >-
        Your father borrowed to have excavators bring his daughter from an earlier marriage home from
        Steel Hill's underground Deep Slum. She now works at the Rafters Pub and will not repay him,
        so your family is poor and ashamed. Rumor says that Gus owns her.
    notes:
      - The Deep Slum's city is in the Crossroads Region Gazetteer, pages 90 to 106, which is not here.
