# `changes` and `effects` reach the sheet of a character: the eight traits, weight, height, sv, dv,
# movement, initiative and healing, and the lists skills, features, gear, punch-extras and natural-attacks.
mutation:
  - name: Ash Lungs
    changes: +2d6 endurance, -1 appearance (from the wheeze)
    text: Combs of gristle sift every breath, so dust and smoke do no harm.
    effects:
      - add to features: {text: Breathes dust and smoke unharmed.}

  - name: Cinder Spit
    range: 6m
    usage: 3 a day
    strike: +5
    damage: 2d8
    text: A gland under the tongue makes a gob of tar that catches fire in the air.
    effects:
      - add to natural-attacks: this

  - name: Glass Scales
    changes: -7 DV, +6kg weight, +d4 appearance
    text: Clear, glittering scales turn blades aside.

  - name: Hollow Bones
    changes: +1m movement, -d6 endurance
    text: The mutant is a fifth lighter.
    effects:
      - take from weight: round(weight / 5)

  - name: Knuckle Spurs
    damage: +d4
    text: Flinty spurs stand out from each fist, and add to a punch.
    effects:
      - add to punch-extras: shown(this.damage)

  - name: Lantern Skin
    range: 5m
    text: |
      The mutant can glow at will, as brightly as a candle. The color never changes.

      ![[lantern-color]]
    effects:
      - let glow: lantern-color
      - add to features: {text: "Glows at will: {glow}."}

  - name: Moss Coat
    changes: +2 healing
    text: Living moss packs every wound. The mutant smells of cellars.

  - name: Stilt Legs
    changes: +30+d20cm height, +1.5m movement, -d6 agility
    text: The shins are long and thin.

  - name: Tremor Whiskers
    changes: +10 perception, +1 initiative
    text: Whiskers feel footsteps through the floor.

  - name: Wrecking Tail
    changes: +12kg weight
    strike: +3
    damage: d12+2
    traits: [muscle-powered, trainable]
    text: A tail ends in a knot of bone.
    effects:
      - add to natural-attacks: this

table:
  - name: Ashfall Mutations
    extends: QSR-18
    text: The twenty printed mutations and the ten of this book, all equally likely.
    rows: every mutation

  - name: Lantern Color
    rows: [Pond green, Ember red, Moon blue, Sulfur yellow]
