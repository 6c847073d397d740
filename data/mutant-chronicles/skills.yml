skill:
  - {name: Acrobatics, attribute: agility, advanced: no}
  - {name: Close Combat, attribute: agility, advanced: no}
  - {name: Stealth, attribute: agility, advanced: no}
  - {name: Unarmed Combat, attribute: agility, advanced: yes}

  - {name: Insight, attribute: awareness, advanced: yes}
  - {name: Observation, attribute: awareness, advanced: no}
  - {name: Thievery, attribute: awareness, advanced: no}

  - {name: Gunnery, attribute: coordination, advanced: yes}
  - {name: Heavy Weapons, attribute: coordination, advanced: yes}
  - {name: Pilot, attribute: coordination, advanced: no}
  - {name: Ranged Weapons, attribute: coordination, advanced: no}
  - {name: Space, attribute: coordination, advanced: yes}

  - {name: Education, attribute: intelligence, advanced: no}
  - {name: Linguistics, attribute: intelligence, advanced: yes}
  - {name: Mechanics, attribute: intelligence, advanced: no}
  - {name: Medicine, attribute: intelligence, advanced: yes}
  - {name: Psychotherapy, attribute: intelligence, advanced: yes}
  - {name: Sciences, attribute: intelligence, advanced: yes}
  - {name: Survival, attribute: intelligence, advanced: no}
  - {name: Treatment, attribute: intelligence, advanced: no}
  - {name: Vacuum, attribute: intelligence, advanced: yes}

  - {name: Mysticism, attribute: mental-strength, advanced: no}
  - {name: Willpower, attribute: mental-strength, advanced: no}

  - {name: Animal Handling, attribute: personality, advanced: no}
  - {name: Command, attribute: personality, advanced: yes}
  - {name: Lifestyle, attribute: personality, advanced: no}
  - {name: Persuade, attribute: personality, advanced: no}

  - {name: Resistance, attribute: physique, advanced: no}

  - {name: Athletics, attribute: strength, advanced: no}
