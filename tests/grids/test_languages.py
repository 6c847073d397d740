"""Ranges, and the words that change a roll, in French, German, Spanish and Portuguese."""

import pytest

from grids.printed import chapter, game_of, markdown, odds, tables
from rollbook.lang.notation import Notation
from rollbook.lang.prose_dice import find_rolls

D6 = "|d6|A| / |1-5|Bad| / |6|Good|"
TWO_D6 = "|2d6|A| / |2-11|Bad| / |12|Good|"
# The chance of the top total, by counting: 6 on the lower of two dice is one way in 36.
LOWER, HIGHER, BEST_TWO = "1/36", "11/36", "2/27"


def rolled(root, page, form="chapter"):
    game = game_of(root, page, form)
    [table] = tables(game)
    return table, odds(game, table)


@pytest.mark.parametrize(
    ("words", "table", "good"),
    [
        ("Lancez 2d6 et gardez le plus bas.", D6, LOWER),
        ("Lancez deux fois et conservez le résultat le plus élevé.", D6, HIGHER),
        ("Jetez 2d6, en prenant le moins bon.", D6, LOWER),
        ("Lancez 1d6 avec avantage.", D6, HIGHER),
        ("Lancez 3d6 et retirez le dé le plus faible.", TWO_D6, BEST_TWO),
        ("Lancez 3d6 et gardez les deux meilleurs.", TWO_D6, BEST_TWO),
        ("Wirf 2W6 und nimm den niedrigeren Wert.", D6, LOWER),
        ("Mit 2W6 würfeln und das höhere Ergebnis behalten.", D6, HIGHER),
        ("Würfle zweimal, der schlechtere Wurf zählt.", D6, LOWER),
        ("Wirf 1W6 mit Nachteil.", D6, LOWER),
        ("Wirf 3W6 und streiche den niedrigsten.", TWO_D6, BEST_TWO),
        ("Tira 2d6 y quédate con el más bajo.", D6, LOWER),
        ("Lanza dos veces y elige el resultado mayor.", D6, HIGHER),
        ("Tira 3d6 y descarta el menor.", TWO_D6, BEST_TWO),
        ("Role 2d6 e fique com o pior.", D6, LOWER),
        ("Jogue duas vezes e use o maior resultado.", D6, HIGHER),
        ("Role 1d6 com desvantagem.", D6, LOWER),
        ("Lancez d6 deux fois et additionnez les résultats.", TWO_D6.replace("2d6", "Jet"), "1/36"),
        ("Lancez 1d6 pour trouver le meilleur cheval.", D6, "1/6"),
        ("Roll a d6 and use some sea salt.", D6, "1/6"),
    ],
)
def test_words_change_the_dice(tmp_path, words, table, good):
    assert rolled(tmp_path, f"{words} /  / {table}")[1]["Good"] == good


@pytest.mark.parametrize(
    "words",
    [
        "Roll a d6 for multiple encounters.",
        "Roll a d6 on the Suma table.",
        "Lancez 1d6 pour la créature la plus proche.",
        "Lancez 1d6 pour les ennemis retranchés dans le fort.",
        "Lancez 1d6 pour connaître l'ingrédient ajouté au potage.",
        "Wirf 1W6, danach ziehen die Orks ab.",
        "Tira 1d6 para ver la suma de dinero.",
        "Tira 1d6 para un tesoro adicional del cofre.",
        "Tira 1d6 y repite 3 veces.",
        "Role 1d6 para saber o que resta na sala.",
    ],
)
def test_ordinary_words_change_nothing(tmp_path, words):
    assert rolled(tmp_path, f"{words} /  / {D6}")[0].roll.source.removeprefix("1") == "d6"


@pytest.mark.parametrize(
    ("words", "roll"),
    [
        ("Lancez 1d6 et ajoutez votre Charisme au résultat.", "d6 + charisme"),
        ("Wirf 1W6 und addiere deine Stufe zum Ergebnis.", "d6 + stufe"),
        ("Wirf 1W6 und ziehe deine Wunden ab.", "d6 - wunden"),
        ("Tira 1d6 y resta tus heridas.", "d6 - heridas"),
        ("Wirf 1W6 und addiere die Stufe.", "d6 + die-stufe"),
        ("Role 1d6 e some seu Carisma.", "d6 + carisma"),
        ("Lancez 1d6 et ajoutez 1 pour chaque torche.", "d6 + modifier"),
    ],
)
def test_the_roller_asks_for_what_is_added(tmp_path, words, roll):
    table, _ = rolled(tmp_path, f"{words} /  / {D6}")
    assert table.roll.source.removeprefix("1") == roll


@pytest.mark.parametrize(
    "words",
    [
        "Lancez 1d6 et relancez les 1.",
        "Lancez 1d6. Si vous êtes perdu, lancez deux fois et gardez le pire.",
        "Wirf 1W6 und halbiere das Ergebnis.",
        "Wirf 2W6, es entscheidet der kleinere Würfel.",
        "Tira 1d6 y repite los 1.",
        "Role 2d6: o menor dos dois.",
        "Lancez 1d6. Vous pouvez lancer deux fois et garder le meilleur.",
        "Lancez 1d6. La nuit, lancez deux fois et gardez le pire.",
        "Lancez 2d6, ne gardez pas le plus bas.",
        "Wirf 2W6, der niedrigere zählt nicht.",
        "Wirf 2W6 und nimm den niedrigsten Würfel weg.",
        "Tira 1d6 para ver quién empieza con ventaja.",
        "Roll 1d6 to see who starts with advantage.",
    ],
)
def test_what_cannot_be_read_gets_no_roller(tmp_path, words):
    game = chapter(tmp_path, markdown(f"{words} /  / {D6}"))
    [problem] = game.compiled.problems
    assert (problem.code, tables(game)) == ("no-roller", [])
    assert words.split(". ")[-1][:30] in problem.message


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("Lancez 4d6 et retirez le plus bas.", ["4d6kh3"]),
        ("Wirf 2d20 und nimm den höheren, dann 1d6.", ["2d20kh1", "1d6"]),
        ("Tira 4d6 para cada una, descartando el menor.", []),
        ("Lancez 3d6 et relancez les 1.", []),
        ("Role 3d6 e repita 6 vezes.", ["3d6"]),
        ("Ils sont 2d6 et prennent le meilleur.", []),
        ("Lancez 4d6 et gardez les meilleurs.", []),
        ("Lancez 5d6 et gardez les quatre meilleurs.", []),
        ("Tira 4d6 y quédate con los mejores tres.", []),
        ("Role 4d6 e some os três maiores.", []),
        ("Wirf 4d6 und zähle die drei höchsten zusammen.", []),
        ("Roll 4d6 and add the three highest.", []),
        ("Roll 2d6 for the three highest towers.", ["2d6"]),
        ("Ils sont 2d6 et prennent le plus petit chemin.", ["2d6"]),
    ],
)
def test_a_button_in_a_sentence_never_rolls_less_than_it_says(text, rolls):
    assert [found.formula for found in find_rolls(text, Notation())] == rolls


@pytest.mark.parametrize("form", ["chapter", "commonmark", "csv", "md"])
@pytest.mark.parametrize(
    "ranges",
    [
        ("1-1 000", "1 001-1 999", "2 000"),
        ("1–1\u202f000", "1\xa0001 – 1\xa0999", "2\u202f000"),
        ("1-1.000", "1.001-1.999", "2.000"),
        ("1-1'000", "1'001-1’999", "2'000"),
        ("1 000 ou moins", "1 001 à 1 999", "2 000 et plus"),
        ("bis 1.000", "1.001 bis 1.999", "2.000 oder mehr"),
        ("1000 o menos", "1001 a 1999", "2000 o más"),
        ("até 1000", "1001 até 1999", "2000 ou mais"),
    ],
)
def test_ranges(tmp_path, ranges, form):
    page = "|d2000|Lot| / |{}|A| / |{}|B| / |{}|C|".format(*ranges)
    assert rolled(tmp_path, page, form)[1] == {"A": "1/2", "B": "999/2000", "C": "1/2000"}


@pytest.mark.parametrize("form", ["chapter", "txt"])
@pytest.mark.parametrize("mark", [" ", ".", "\u202f"])
def test_thousands_in_a_list(tmp_path, mark, form):
    page = "d2000 Lot /  / - 1-1_000 Ash / - 1_001-1_500 Bone / - 1_501-2_000 Coal".replace(
        "_", mark
    )
    assert rolled(tmp_path, page, form)[1] == {"Ash": "1/2", "Bone": "1/4", "Coal": "1/4"}


@pytest.mark.parametrize("top", ["|d2|Été|Hiver|", "Nimm die passende Spalte. /  / |W2|Tag|Nacht|"])
def test_the_reader_picks_a_column(tmp_path, top):
    [table] = tables(game_of(tmp_path, f"{top} / |1|A|B| / |2|C|D|", "chapter"))
    assert table.column_by


def test_an_amount_after_a_range_is_no_part_of_it(tmp_path):
    page = "d4 Purse / 1 100 coins / 2-3 200 coins / 4 1 000 coins"
    assert rolled(tmp_path, page, "txt")[1] == {
        "100 coins": "1/4",
        "200 coins": "1/2",
        "1 000 coins": "1/4",
    }


def test_a_table_whose_ranges_cannot_be_read_says_so(tmp_path):
    game = chapter(tmp_path, markdown("|d6|A| / |1 tot 3|Ash| / |4 tot 6|Bone|"))
    assert [problem.code for problem in game.compiled.problems] == ["no-roller"]
