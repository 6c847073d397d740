procedure:
  - name: Scavenger
    steps:
      - might: 3d6
    sheet:
      load: might + d6
