# yaml-language-server: $schema=../../rollbook.schema.json
format: 1
title: The Night Post
summary: Deliver impossible mail before dawn.

# Each kind is a sort of entry, with a list page. You choose its fields.
kinds:
  mount:
    fields:
      speed: dice
      load: number in kg
      temper: [Gentle, Proud, Distracted]
  curio:
    fields:
      postage: number in stamps
