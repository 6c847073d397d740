title: Salvage
format: 2
extends: core
