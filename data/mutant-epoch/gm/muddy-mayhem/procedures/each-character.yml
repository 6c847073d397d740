procedure:
  - name: Debts for the Party
    text: A different reason from [[debts]] for each character, and the sum owed.
    inputs:
      party: {type: every saved character, optional: true, label: Party}
      characters:
        type: number
        label: Or how many characters
        default: max(1, count(party))
        min: 1
        max: 8
    steps:
      - results: debts(characters = characters)
      - place: 0
      - for each result in results:
          - add to place: 1
          - say: "**{place <= count(party): {item(party.name, place)} | Character {place}}:** {result}"

  - name: Gifts for the Party
    text: A different gift from [[gifted-item]] for each character.
    inputs:
      party: {type: every saved character, optional: true, label: Party}
      characters:
        type: number
        label: Or how many characters
        default: max(1, count(party))
        min: 1
        max: 20
    steps:
      - results: gifted-item(characters = characters)
      - place: 0
      - for each result in results:
          - add to place: 1
          - say: "**{place <= count(party): {item(party.name, place)} | Character {place}}:** {result}"

  - name: Wading for the Party
    text: One event from [[wading-events]] for each character.
    inputs:
      party: {type: every saved character, optional: true, label: Party}
      characters:
        type: number
        label: Or how many characters
        default: max(1, count(party))
        min: 1
        max: 20
    steps:
      - results: wading-events(characters = characters)
      - place: 0
      - for each result in results:
          - add to place: 1
          - say: "**{place <= count(party): {item(party.name, place)} | Character {place}}**"
          - say: "{result}"

  - name: Loot for the Party
    text: A different find from [[warehouse-loot]] for each character who searches.
    inputs:
      party: {type: every saved character, optional: true, label: Party}
      characters:
        type: number
        label: Or how many characters
        default: max(1, count(party))
        min: 1
        max: 20
    steps:
      - results: warehouse-loot(characters = characters)
      - place: 0
      - for each result in results:
          - add to place: 1
          - say: "**{place <= count(party): {item(party.name, place)} | Character {place}}:** {result}"
