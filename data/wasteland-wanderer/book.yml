format: 1
title: Wasteland Wanderer
summary: A solo scenario for Mutants and Death Ray Guns. Lead four survivors through six encounters.
text: |
  Your band leaves the safety of its village or citadel to cross the wastes. It may carry supplies or
  news to a far settlement, or be searching for something or someone.

  Start with [[page/journey]]. You also need the *Mutants and Death Ray Guns* (MDRG) rulebook, which is
  not here: it has the rules for making figures and fighting, and the tables of gear and mutations.
credits: >-
  *Wasteland Wanderer: the Solo Scenario*, a blog post of 22 July 2011 for the game *Mutants and Death
  Ray Guns*. The post's text names no author or publisher. Restated here as an unofficial reference.
chapters: [journey, battles, scoring]
screen: [play-the-journey, set-up-a-fight, pool-effects, victory-points]

kinds:
  scenario:
    fields:
      party: {type: number, label: Starting party}
      encounters: number
      first-rest: {type: number, label: First rest after encounter}
      second-rest: {type: number, label: Second rest after encounter}

  encounter:
    text: The [[encounter-table]] picks one of these. Each class scores its own [[victory-points]].
    fields:
      class: [Easy encounter, Medium encounter, Hard encounter, Special challenge, Special encounter]
      fight: yes/no
      number: {type: text, label: How many}
      quality: {type: number, label: Q, unit: +}
      combat: {type: number, label: C}
      group-ability: {type: text, label: Ability of all}
      ability: {type: text, label: Ability of each}
      gear: {type: text, label: Gear of each}
      leader:
        type: group
        label: One of them
        fields:
          role: text
          quality: {type: number, label: Q, unit: +}
          combat: {type: number, label: C}
          ability: text
          gear: text
      deployment: [Pack, Line]
      tactics: text
      safe-with: [Mutant, Robot]
      check-dice: {type: number, label: Dice in the Quality check}
      reward: text
    columns: [class, fight, quality, combat, deployment]
    layout:
      - {fields: [class], as: subtitle}
      - [quality, combat]
      - {fields: [number, group-ability, ability, gear, leader], as: lines}
      - title: In play
        fields: [fight, deployment, tactics, safe-with, check-dice, reward]
        as: lines

  term:
    plural: Glossary
    glossary: true
