trait:
  - name: Endurance
    code: END
    checks: Resisting poison, radiation, disease and some stun attacks.
    text: >-
      Stamina, toughness and resistance to illness: how much damage you can take before you pass
      out or die. It sets your daily healing rate ([[QSR-4]]).

  - name: Strength
    code: STR
    checks: Forcing doors, bending bars, jumping a chasm, holding on in a storm.
    text: >-
      Muscle. It changes the damage of muscle-powered attacks, and how far you can hurl an object
      or a projectile mutation ([[QSR-4]]).

  - name: Agility
    code: AG
    checks: Dodging falling objects, walking a ledge or pipe, climbing a shaft, crossing slick rocks.
    text: Quickness and evasion. It changes your defense value and movement rate ([[QSR-4]]).

  - name: Accuracy
    code: ACC
    checks: Catching a branch, tossing something through a small window, fine work in a lurching craft.
    text: Aim and hand-eye coordination. It changes your strike value with any weapon ([[QSR-4]]).

  - name: Intelligence
    code: INT
    checks: Resisting some mental attacks, working out a rare relic, some technician skills, gambling.
    text: Memory, reasoning and common sense. Mental mutations often depend on it.

  - name: Perception
    code: PER
    checks: Spotting a cheat, a land mine, a trip wire or a sniper.
    text: Sight, hearing, empathy and reaction time. It changes your initiative ([[QSR-4]]).

  - name: Willpower
    code: WILL
    checks: Resisting most mental attacks and insanity, standing firm at a beast's roar, self-control.
    text: Drive, self-awareness and self-control. It often powers or resists mental mutations.

  - name: Appearance
    code: APP
    checks: Coaxing secrets from an official, getting past guards, being spared by captors.
    text: >-
      Looks, by human standards. It often matters when you meet beings of human descent. A
      mutant's head may have a different value from the body, which can be covered up.

table:
  - name: Trait Value Determination
    id: trait-value
    source: QSR-3
    text: Roll once for each of the eight traits.
    roll: d100
    rows:
      01: "{d10}"
      02: 11
      03: 12
      04: 13
      05: 14
      06,07: 15
      08,09: 16
      10,11: 17
      12-14: 18
      15-17: 19
      18-21: 20
      22-25: 21
      26-30: 22
      31-35: 23
      36,37: 24
      38,39: 25
      40,41: 26
      42,43: 27
      44,45: 28
      46,47: 29
      48,49: 30
      50,51: 31
      52,53: 32
      54,55: 33
      56,57: 34
      58,59: 35
      60,61: 36
      62,63: 37
      64,65: 38
      66,67: 39
      68,69: 40
      70-90: "{40+d20}"
      91-96: "{60+d20}"
      97-99: "{80+d20}"
      00: "{100+d20}"

  - name: Trait Value Modifiers
    id: trait-modifiers
    source: QSR-4
    text: Read each column with the trait that it names.
    inputs:
      value: {type: number, label: Trait value, default: 25}
    lookup: value
    columns: [END healing, STR damage, STR range, AG defense, AG move, ACC strike, PER initiative]
    rows:
      1-4: [1, -4, -20%, +4, -0.5m, -4, -2]
      5-9: [2, -2, -10%, +2, -0.25m, -2, -1]
      10-34: [3, 0, 0%, 0, 0m, 0, 0]
      35-44: [4, +2, +10%, -2, +0.25m, +2, +1]
      45-54: [5, +4, +20%, -4, +0.5m, +4, +1]
      55-64: [6, +6, +30%, -6, +0.75m, +6, +1]
      65-74: [7, +8, +40%, -8, +1m, +8, +2]
      75-84: [8, +10, +50%, -10, +1.25m, +10, +2]
      85-94: [9, +12, +60%, -12, +1.5m, +12, +3]
      95-105: [10, +14, +70%, -14, +1.75m, +14, +3]
      106-110: [11, +16, +80%, -16, +2m, +16, +4]
      111-115: [12, +18, +90%, -18, +2.25m, +18, +4]
      116-120: [13, +20, +100%, -20, +2.5m, +20, +4]
      121-125: [14, +22, +110%, -22, +2.75m, +22, +4]
      126-130: [15, +24, +120%, -24, +3m, +24, +4]
      131-135: [16, +26, +130%, -26, +3.25m, +26, +4]
      each 5 above: [+1, +2, +10%, -2, +0.25m, +2, 0]
    notes:
      - Healing is the endurance regained each day.
      - >-
        The damage modifier is for weapons that are swung, thrown or drawn, crossbows included. It
        also counts for punches and for bodily attacks such as [[~crab-pincers]], fangs or quills.
      - >-
        The range modifier is for archaic weapons that are thrown or fired, and for relic bows and
        crossbows.
      - The initiative modifier never rises above +4.
    errata:
      - printed: +3.75m at 131-135
        used: +3.25m
        why: Movement rises by 0.25m a row, and the row above has +3m.
      - printed: Perception's heading second, after Endurance
        used: Perception's initiative as the last column
        why: The source text has the headings out of order. The cells show which is which.
