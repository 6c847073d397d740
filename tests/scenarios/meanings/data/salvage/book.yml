title: Salvage
kinds:
  caste: {}
  mutation: {}
