title: Core
kinds:
    weapon: {}
  relic: {}
