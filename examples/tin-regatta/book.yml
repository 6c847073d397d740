# A whole small game of clockwork boats: dice pools, a sheet and a fight.
# To play it, copy this folder to data/tin-regatta.
format: 1
title: Tin Regatta
summary: Clockwork boats fight for the mill pond.
text: |
  Roll a [[skipper]]. Build a [[procedure/boat]] and save it. Then launch a [[flotilla]], and open the combat view.

  On its turn a boat fires a [[salvo]], or stops to [[rewind]]. It sinks when it has as many leaks as
  it has plates.
kinds:
  hull:
    fields: {plates: number, speed: number, spring: number}
  gun:
    fields: {pool: number, cost: number}
  fitting:
    fields: {gives: changes}
