"""What the tests of odds share: the product's odds by plain names, and a test of fit."""

from math import sqrt

from rollbook.analyse.odds.cases import Case


def row_odds(game, id, modifier=0, **given):
    table = game.facts.project.tables[f"salvage/table/{id}"]
    return [chance.value for chance in game.facts.odds.rows(table, Case((), given), modifier)]


def found_on(game, id, **given):
    table = game.facts.project.tables[f"salvage/table/{id}"]
    found = game.facts.odds.entries(table, Case((), given))
    return {key.rpartition("/")[2]: chance for key, chance in found.items()}


def fits(seen, rolls, chance):
    """Within 4.5 standard deviations, which a sure or impossible thing does not have."""
    chance = float(chance)
    slack = 1 if 0 < chance < 1 else 1e-6
    return abs(seen - rolls * chance) <= 4.5 * sqrt(abs(rolls * chance * (1 - chance))) + slack
