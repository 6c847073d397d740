title: Salvage
kinds:
  scene:
    start: gate
  flag:
    flags: true
