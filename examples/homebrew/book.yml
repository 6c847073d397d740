# To use this book, copy its folder to data/homebrew/. No file of The Mutant Epoch changes.
format: 1
title: Ashfall Homebrew
summary: Ten more mutations and a creature for The Mutant Epoch.
credits: Unofficial house rules, written as an example of extending a book.
extends: mutant-epoch
text: |
  With this book in the project, [[procedure/character|new characters]] and creatures roll on
  [[ashfall-mutations]] wherever the rules call for a mutation.
