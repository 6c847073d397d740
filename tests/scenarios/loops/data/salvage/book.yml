title: Salvage
