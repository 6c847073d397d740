table:
  - name: Rafters Pub Patrons
    rows:
      - {text: "[[commoner-man|Commoner men]] ({3d6})", chance: 100%}
      - {text: "[[commoner-woman|Commoner women]] ({2d6})", chance: 100%}
      - {text: "Entertainers ({d6})", chance: 100%}
      - {text: "Thugs ({max(0, d6 - 2)}), who count as [[raider|raiders]]", chance: 100%}
      - {text: "[[nomadic-trader|Nomadic traders]] ({max(0, d6 - 3)})", chance: 100%}
      - {text: "[[human/militia-soldier|Militia soldiers]] ({d4+1}), off duty", chance: 1 in 6}
    notes:
      - The third row is renamed for all ages.

  - name: Rafters Pub Encounters
    text: Check once an hour.
    chance: 2 in 10
    otherwise: A quiet hour
    roll: d6
    deck: true
    rows:
      1: |
        **A drunk.** A pure stock [[commoner-man|fisherman]] lurches over from the bar.

        **If any characters are plainly mutants,** he points to one at random and shouts that they
        are Aberrationists, whatever friends they keep, and that he will never be their slave. The
        bartender leads him off, says that he will soon forget it all, and offers a free drink.

        **If all are pure stocks or cyborgs,** he calls one a Purist from the Purehold Republics in
        the east, where people are joined to machines to fight the Mecha. He says that they mean to
        rule everyone and wipe out mutants, and threatens to fetch his axe. The servers steer him to
        a corner, and the bartender says sorry and refills the drinks.
      2: >-
        **A hostess.** [[katarina]] glides up to the best-looking man in the party. For 12sp she
        offers an evening's company and a room upstairs, with wine, candles and incense. If he says
        no, she smiles and asks the other men.
      3: >-
        **A ruined trader.** A [[nomadic-trader|nomadic trader]] and {d3}
        [[human/militia-soldier|militia guards]] pick glumly at their food. They got lost while
        skirting the Aberrationist lines at the foot of Twisted Wood, and blundered into four times
        their number of [[~creature/reptilius|reptilius]] in the bog. It cost them three men, their
        ponies and their goods. His advice: never go into the swamps.
      4: >-
        **A rumor.** An excited [[commoner-man|fisherman]] bursts in. He overheard two Rangers with
        news from Steel Hill: three Purist battle barges are making for the open sea, and may come
        here. This is no week to sail to Memory, or anywhere.
      5: >-
        **A warning.** While clearing the table, a server whispers to a random character to take
        care in the streets at night. Aberrationist killers sometimes get in, disguised or over the
        walls, and so do the [[~creature/reptilius|lizard folk]].
      6: >-
        **A quarrel.** A [[commoner-woman|townswoman]] storms in and knocks down a young woman who
        is sitting alone, saying that she stole her husband. As she is pulled off and led out, she
        swears to feed her to [[~butch]] unless she is gone within a day. The young woman stumbles
        into the characters on her way to the stairs. She asks to leave with them in the morning,
        for Steel Hill, Sorrow or anywhere else.
    notes:
      - Rows 2 and 6 are retold for all ages.
