title: Salvage
kinds:
  scene:
    start: gate
