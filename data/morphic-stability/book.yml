format: 1
title: Mutagens and Morphic Stability
summary: House rules for Mutant Future. Five mutagens, and how well ten races hold their shape.
text: |
  Radiation is not the only thing in the wastes that rewrites a body. These rules give every character
  one more score, Morphic Stability (MSTB), and four more mutagens to test it against.

  Roll the score on [[table/morphic-stability]], then see [[page/exposure]] when trouble comes. Saving
  throws, radiation and the mutations themselves are in the *Mutant Future* rulebook, which is not here.
credits: >-
  *Mutagens and Morphic Stability*, a blog post of 19 June 2014 for the game *Mutant Future*. The post's
  text names no author or publisher. Restated here as an unofficial reference.
chapters: [stability, exposure]
screen: [expose-a-character, radiation-day, table/morphic-stability]

kinds:
  race:
    text: Each race has its own column of [[table/morphic-stability]] and meets each mutagen its own way.
    fields:
      android: {type: yes/no, label: Android type}
    errata:
      - printed: '"Artifical Life" and "all android types", with no list'
        used: Basic Android, Synthetic and Replicant
        why: The post does not say which races these are. The Cyborg is partly alive and is left out.

  mutagen:
    text: "[[page/exposure]] explains how to read each mutagen's list of races."
    fields:
      classes: {type: link, label: Table of classes}
      failed-saves: {type: number, label: Failed saves in a day to mutate}
      carrier: {type: number, label: Carrier chance per class}
      mental: {type: yes/no, label: Its mutations are mental}
      races:
        type: list of groups
        label: By race
        fields:
          race: link to race
          damage: [Full, Half, Immune]
          class-change: {type: number, label: Class}
          mutation: [Normal, Second save, Loss only, Never]
          bonus: {type: number, label: MSTB bonus}
          loss: {type: number, label: MSTB loss}
          becomes: link to race
    columns: [classes]

  term:
    plural: Glossary
    glossary: true
