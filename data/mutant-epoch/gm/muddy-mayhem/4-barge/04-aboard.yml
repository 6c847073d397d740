scene:
  - name: Going Aboard the Iron Rooster
    id: mm-s4
    source: MM-S4
    area: Zip line and barge
    text: |
      With [[person/glowmax]] and the crew beaten, the party still has to face Kane. He waits 9m
      away, behind six chained rowers, and this living shield gives him -20 DV. Every missile that
      misses hits one of the six. That includes his own misses, and his [[submachine-gun]] fires
      five shots a round.

      ![[person/kane]]

      ![[oar-slaves]]

      If Kane wins and takes the characters alive, go to [[scene/prisoners-to-kane]].

      ## Finding Sawndraa

      Once Kane is dead, the party can search the rear cabin and the forward hold. If he brought
      [[person/sawndraa]] aboard, she is there, tied to a chair.

      If [[person/krooty]] or [[person/zasher]] is still alive, she stands behind the chair with a
      dagger at the prisoner's neck. “If Lord Kane can't have her, nobody will!” She strikes if she
      wins initiative.

      ![[attack-on-sawndraa]]

      Go on to [[scene/mm-s6|##]].
    errata:
      - printed: Kane gains -20 SV behind the rowers
        used: -20 DV
        why: Cover improves defense.

table:
  - name: Oar Slaves
    text: >-
      Six prisoners row the barge. Results 2, 10, 11 and 12 can come up only once: reroll a repeat,
      or take the next result down.
    roll: 2d6
    times: 6
    rows:
      2:
        text: "[[person/lowgun]], the long-lost uncle of a random character"
        once: true
      3: A [[tattooed-purist-rower]], who curses all mutants and cyborgs
      4: "A [[battered-cyborg-rower]], a {50%: man | woman}, blindfolded and at half endurance"
      5: A [[captive-trapper]] from Soggy Hearth
      6: A [[moaner-rower]], a corpse-like mutant that snarls and snaps at everyone
      7: >-
        A [[sickly-mutant-rower]]. {13%: He is a mutant supremacist from the Dominion of Aberratia,
        to the northwest. He will try to sabotage the barge or kill a pure stock character.}
      8: >-
        A [[starved-rower]]. {17%: He is a purist from the Holy Purist Empire, to the east. At the
        first chance he will try to kill any mutant or cyborg character, and may even sink or burn
        the barge.}
      9: An [[old-mutant-rower]]
      10:
        text: A [[creature/skullock]], one of the 23 siblings of [[~person/catwalk-collette]]
        once: true
      11:
        text: A [[girl-from-sandbarra]], whom the characters know as a neighbor's child
        once: true
      12:
        text: "[[person/lulu]], the grandmother of a random character"
        once: true

  - name: Attack on Sawndraa
    text: If [[person/sawndraa]] dies, set the flag [[~flag/sawndraa-lost]].
    inputs:
      krooty-dead: flag
      zasher-dead: flag
    chance: not (krooty-dead and zasher-dead)
    otherwise: Both attendants are dead, so nobody threatens her.
    roll: d6
    plus: The attendant does not outlive her master, and dies there too.
    rows:
      1: >-
        Sawndraa cries out and dies. A character who has [[~heal-touch]], with a use left today, can
        try to close the wound and save her.
      2-4: >-
        A tiny wire under Sawndraa's skin keeps the cut from killing her. She takes 3d6 damage, and
        bleeds to death unless she is tended at once.
      5,6: A steel tube in Sawndraa's neck turns the blade. She yelps, but takes only d3 damage.

person:
  - name: Lowgun
    dv: -5
    endurance: 36
    movement: 4m
    sv: 01-60
    text: >-
      A character's long-lost uncle, chained to an oar on Kane's barge ([[scene/mm-s4|#]]). He
      adds +4 to strength-based damage.

  - name: Tattooed Purist Rower
    dv: -4
    endurance: 35
    movement: 5m
    attacks: 1 bite
    sv: 01-55
    damage: d6
    text: >-
      A pure stock human, covered in the purists' wavy dagger tattoos. All through the fight on the
      barge ([[scene/mm-s4|#]]) he curses mutants and cyborgs, and never ducks. If freed, he goes
      for the throat of the nearest mutant character. After a critical hit, the victim takes d6
      damage a round until another character helps.

  - name: Battered Cyborg Rower
    dv: -6 (base)
    endurance: 30+d20 (injured, and down to half)
    movement: 5m
    sv: 01-56 (with a bonus of +6)
    implants: "{QSR-16(times = 2)}"
    text: >-
      A beaten, blindfolded prisoner on Kane's barge ([[scene/mm-s4|#]]), whose implants have
      been emptied of ammunition. The cyborg adds +4 to strength-based damage.

  - name: Captive Trapper
    dv: -4
    endurance: 20+d12
    movement: 5m
    sv: 01-54 (with +4 for high accuracy)
    text: >-
      A pure stock man from Soggy Hearth, chained to an oar on Kane's barge ([[scene/mm-s4|#]]).
      [[person/sawndraa]] knows him.

  - name: Sickly Mutant Rower
    dv: 0
    endurance: 3d6
    movement: 3m
    mutations: Only growths, deformities and sores
    text: A sick man, chained to an oar on Kane's barge ([[scene/mm-s4|#]]).

  - name: Starved Rower
    dv: 0
    endurance: 3d6
    movement: 3m
    text: >-
      A pure stock man on Kane's barge ([[scene/mm-s4|#]]), so starved and ill-treated that he
      cannot stand without help.

  - name: Old Mutant Rower
    dv: -4
    endurance: 20+d20
    movement: 3m
    sv: 01-50 (base)
    mutations: "{QSR-18(times = 1)}"
    text: >-
      An old man, chained to an oar on Kane's barge ([[scene/mm-s4|#]]). If you have the Hub
      Rules, his one prime mutation can come from table TME-1-57, on page 58 of that book.

  - name: Girl from Sandbarra
    dv: 0
    endurance: 22
    movement: 5m
    text: A neighbor's teenage daughter, held on Kane's barge ([[scene/mm-s4|#]]). She will not fight.

  - name: Lulu
    dv: 0
    endurance: 14
    movement: 3m
    text: >-
      A character's grandmother, held on Kane's barge ([[scene/mm-s4|#]]). She will not fight,
      but she will swear.

creature:
  - name: Moaner Rower
    dv: 0
    endurance: 20+2d20
    movement: 5m
    initiative: -3
    attacks: 2
    sv: 01-60 (in darkness; 01-40 in daylight)
    damage: 2d8+2
    experience: 25
    text: >-
      A ghastly mutant like a walking corpse, chained to an oar on Kane's barge ([[scene/mm-s4|#]]).
      It tries to bite everyone. Moaners are described on page 164 of the Hub Rules, not in this
      book.
    errata:
      - printed: SV 01-40 daylight 01-60
        used: 01-40 in daylight
        why: The value for darkness is repeated by mistake.
