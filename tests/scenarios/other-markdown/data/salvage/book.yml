title: Salvage
markdown: commonmark
