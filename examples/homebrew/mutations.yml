# Effects read and change the steps of the procedure that makes characters: the eight traits,
# weight, height, sv, dv, movement, initiative and healing, and the lists skills, features, gear,
# punch-extras and natural-attacks.
mutation:
  - name: Ash Lungs
    text: >-
      Combs of gristle sift every breath, so dust and smoke do no harm. Endurance rises by 2d6, and
      the wheeze takes 1 from appearance.
    effects:
      - add to endurance: 2d6
      - take from appearance: 1
      - add to features: {text: Breathes dust and smoke unharmed.}

  - name: Cinder Spit
    range: 6m
    usage: 3 a day
    strike: +5
    damage: 2d8
    text: A gland under the tongue makes a gob of tar that catches fire in the air.
    effects:
      - add to natural-attacks: >-
          natural-attack(with = cinder-spit, strike = cinder-spit.strike,
          damage = shown(cinder-spit.damage), trainable = no)

  - name: Glass Scales
    defense: -7
    text: Clear scales turn blades aside. They weigh 6kg, and their glitter adds d4 to appearance.
    effects:
      - add to dv: glass-scales.defense
      - add to weight: 6
      - add to appearance: d4

  - name: Hollow Bones
    text: The mutant is a fifth lighter and moves 1m faster, but loses d6 endurance.
    effects:
      - take from weight: round(weight / 5)
      - add to movement: 1
      - take from endurance: d6

  - name: Knuckle Spurs
    damage: d4 extra when unarmed
    text: Flinty spurs stand out from each fist.
    effects:
      - add to punch-extras: {text: +d4}

  - name: Lantern Skin
    range: 5m
    text: |
      The mutant can glow at will, as brightly as a candle. The color never changes.

      ![[lantern-color]]
    effects:
      - let glow: lantern-color
      - add to features: {text: "Glows at will: {glow}."}

  - name: Moss Coat
    text: Living moss packs every wound. The mutant heals 2 more points a day, and smells of cellars.
    effects:
      - add to healing: 2

  - name: Stilt Legs
    text: Long shins add 30+d20cm of height and 1.5m of movement, and take d6 from agility.
    effects:
      - add to height: 30 + d20
      - add to movement: 1.5
      - take from agility: d6

  - name: Tremor Whiskers
    text: Whiskers feel footsteps through the floor, for 10 more perception and +1 initiative.
    effects:
      - add to perception: 10
      - add to initiative: 1

  - name: Wrecking Tail
    strike: +3
    damage: d12+2
    text: >-
      A tail of 12kg ends in a knot of bone. Strength and [[weapons-expert]] count for its attack.
    effects:
      - add to weight: 12
      - add to natural-attacks: >-
          natural-attack(with = wrecking-tail, strike = wrecking-tail.strike,
          damage = shown(wrecking-tail.damage), muscle = yes)

table:
  - name: Ashfall Mutations
    extends: QSR-18
    text: The twenty printed mutations and the ten of this book, all equally likely.
    rows: every mutation

  - name: Lantern Color
    rows: [Pond green, Ember red, Moon blue, Sulfur yellow]
