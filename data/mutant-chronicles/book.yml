format: 1
title: Mutant Chronicles
summary: Dieselpunk war against the Dark Legion. The setting and the 2d20 test, from the quickstart.
text: |
  Rival corporations rule the solar system, their machines are failing, and the Dark Legion is coming.
  Read [[page/setting]] for the world and [[page/tests]] for the dice.

  This book covers only the first ten pages or so of the quickstart. Combat, Dread, weapon qualities, the
  ready-made characters and the adventure are in the rest of it, which is not here.
credits: >-
  *Mutant Chronicles* 3rd Edition Quickstart, published by Modiphius Entertainment Ltd. Written by Marc
  Langworthy, Gunnar Roxen, Nathan Dowdell, Mischa Thomas, Benn Graybeaton and Justin Alexander, with 2d20
  lead game design by Jay Little. The 2d20 system is copyright Modiphius Entertainment Ltd, 2015. Mutant
  Chronicles and its names and characters are trademarks of Mutant Chronicles International Inc. Restated
  here as an unofficial reference.
chapters: [setting, characters, tests, momentum, improving-the-odds, dark-symmetry-dice]
screen: [skill-test, group-momentum, dark-symmetry-pool, dark-symmetry-roll, opposed-test, assist,
  difficulty-ratings, momentum-spends]

kinds:
  faction:
    fields:
      type: [Corporation, Other]
      home: text
      reputation: {type: text, label: Seen by others as}

  enemy:
    plural: Enemies
    fields:
      apostle: {type: yes/no, label: Dark Apostle}
      titles: text

  place: {}

  attribute:
    text: Most player characters have 6 to 12 in each. An average human has 8, and higher is better.

  skill:
    text: >-
      An advanced skill is harder to use without [[training]]. It also has its own rules for making and
      improving characters, which are not here.
    fields:
      attribute: link to attribute
      advanced: yes/no

  term:
    plural: Glossary
    glossary: true
