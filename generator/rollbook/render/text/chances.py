"""Chances in words."""

from fractions import Fraction

from rollbook.analyse.odds.cases import Chance
from rollbook.lang.languages import marks_of, percent_of


def percent(chance: Chance, language: str = "en") -> str:
    """Three significant digits, never rounded to 0% or 100%."""
    share = float(chance.value) * 100
    shown = f"{share:.3g}"
    if 0 < share < 0.001:
        shown = "<0.001"
    elif shown == "100" and chance.value != 1:
        shown = ">99.9"
    return (
        f"{'≈' * chance.estimated}{shown.replace('.', marks_of(language)[0])}{percent_of(language)}"
    )


def exact(chance: Chance) -> str | float:
    """A fraction as text, or a number where no fraction is exact."""
    return str(chance.value) if isinstance(chance.value, Fraction) else round(chance.value, 14)


def chance_record(chance: Chance) -> dict[str, object]:
    """As the JSON for scripts gives it."""
    return {"chance": exact(chance), **({"estimated": True} if chance.estimated else {})}
