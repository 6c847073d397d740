race:
  - name: Basic Android
    android: yes
    text: >-
      At risk from [[robotic-warfare-nanites]] and the [[data-virus]]. [[bio-morphic-solvent]] cannot
      harm it, and the [[reconstructive-virus]] cannot mutate it.

  - name: Synthetic
    android: yes
    text: >-
      A little less stable than a [[basic-android]]. The four new mutagens treat the two alike.

  - name: Replicant
    android: yes
    text: >-
      All four new mutagens can mutate it, but it stands up well to the [[reconstructive-virus]] and
      [[bio-morphic-solvent]].

  - name: Cyborg
    android: no
    text: >-
      All four new mutagens can mutate it. [[robotic-warfare-nanites]], [[bio-morphic-solvent]] and the
      [[data-virus]] strike it at a lower class.

  - name: Mutant Animal
    android: no
    text: >-
      At risk from [[bio-morphic-solvent]], and less so from the [[reconstructive-virus]].
      [[robotic-warfare-nanites]] can only wound it.

  - name: Mutant Human
    android: no
    text: >-
      At risk from the [[reconstructive-virus]] and [[bio-morphic-solvent]].
      [[robotic-warfare-nanites]] can only wound it.

  - name: Mutant Plant
    android: no
    text: >-
      [[bio-morphic-solvent]] mutates it and wears its MSTB down. Only the strongest
      [[robotic-warfare-nanites]] affect it.

  - name: Pure Human
    android: no
    text: >-
      Never mutated by [[radiation]]. [[bio-morphic-solvent]] wears its MSTB down, and the
      [[reconstructive-virus]] can turn it into a [[mutant-human]].

  - name: Mastermind
    android: no
    text: >-
      At risk from [[bio-morphic-solvent]]. It has an extra chance to fight off the
      [[reconstructive-virus]], and [[robotic-warfare-nanites]] can only wound it.

  - name: Mutak
    android: no
    text: >-
      The least stable race. The [[reconstructive-virus]] and [[bio-morphic-solvent]] can mutate it, and
      its genes are so twisted that [[robotic-warfare-nanites]] can too.

table:
  - name: Morphic Stability by Race
    id: morphic-stability
    text: The result is the character's MSTB.
    inputs:
      race: every race
    roll: 2d6
    column-by: race
    columns: [Basic Android, Synthetic, Replicant, Cyborg, Mutant Animal, Mutant Human, Mutant Plant,
      Pure Human, Mastermind, Mutak]
    rows:
      2:    [7,  6,  7,  6, 2, 1, 2, 8,  5, 1]
      3:    [8,  7,  7,  7, 3, 2, 3, 8,  6, 1]
      4-5:  [9,  8,  8,  7, 4, 3, 4, 9,  6, 1]
      6-8:  [10, 9,  8,  7, 5, 5, 5, 9,  7, 1]
      9-10: [10, 10, 9,  8, 6, 7, 6, 10, 8, 2]
      11:   [10, 10, 10, 8, 7, 8, 7, 10, 8, 3]
      12:   [10, 10, 10, 9, 8, 9, 8, 10, 9, 4]
