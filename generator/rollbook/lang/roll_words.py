"""French, German, Spanish and Portuguese words that change a roll, put into English.

They count in every book, since a folder or a sheet seldom names its language. A pattern is compiled
when it is first needed.
"""

import re
from functools import lru_cache

_LOW = (
    r"plus (?:bas|basse|faible|petit|mauvais)e?s?|moins (?:bon|élevé)\w*|pires?|moindres?"
    r"|(?:niedrig|klein|schlechte?|gering|tief)(?:er|st)e\w?"
    r"|m[aá]i?s bai?[jx][oa]s?|(?:men|pe|pi)or(?:es)?"
)
_HIGH = (
    r"plus (?:haut|élevé|grand|fort)e?s?|meilleure?s?"
    r"|(?:höher|höchst|grö(?:ß|ss)(?:er|t)|besser|best)e\w?"
    r"|m[aá]i?s alt[oa]s?|(?:ma[yi]|me(?:j|lh))or(?:es)?"
)
_KEEPS = (
    r"(?:gard|conserv|pren|ret[ie]+n|choisi|utilis|nimm|nehm|behalt|behält|wähl|verwend|zähl|gilt"
    r"|toma|tome|elig|elij|escog|escoj|usa|use|manten|mantén|peg|escolh)\w*"
    r"|(?:qu[eé]d|fi[cq])\w+ co[nm]"
)
_DROPS = (
    r"(?:retir|enl[eè]v|ignor|écart|streich|entfern|verw[ie]rf|descart|[eé]limin|quit|remov)\w*"
)
_DIE = r"(?:dés?|résultats?|jets?|würfel|wurf|werte?|ergebnis(?:se)?|(?:resulta|da)dos?|valor)\b"
_AMOUNTS = dict.fromkeys(("deux", "zwei", "beiden", "dos", "dois", "duas", "2"), "two ")
_AMOUNTS |= dict.fromkeys(("trois", "drei", "tres", "três", "3"), "three ")
_MANY = rf"(?:{'|'.join(_AMOUNTS)}|quatre|cinq|vier|fünf|[cq]uatro|cinco|\d)\b"
_THE = rf"(?P<the>l[ea]s?|de[rn]|die|das|el|los|[oa]s?) (?:(?P<amount>{_MANY}) )?"
_WHICH = rf"\b{_THE}(?P<die>{_DIE} (?:l[ea]s? )?)?(?:(?P<low>{_LOW})|{_HIGH})\b(?P<noun> {_DIE})?"
_OF_TWO = r" (?:des|de los|dos|der|von) (?:deux|dos|dois|beiden|zwei)\b"
_VERB = rf"(?P<verb>(?P<drops>{_DROPS})|{_KEEPS})"
# Not "le plus petit chemin".
_NEXT = "et|pour|puis|comme|des|und|für|als|dann|zusammen|y|e|para|como|dos|de los"
_ENDS = rf"(?![ -]?\w)|(?= (?:{_NEXT})\b)"
_OF_DICE = rf"{_WHICH}(?:{_OF_TWO})?(?(noun)|(?(die)|(?:{_ENDS})))"
_CHOOSING = (
    rf"(?P<and>\b(?:et|puis|en|und|dann|y|e) )?\b{_VERB} (?:que |seulement |nur |s[oó]lo )?"
    + _OF_DICE,
    rf"(?P<and>\bund )?{_WHICH} {_VERB}",
)
# The rules for English know by these words that the dice are changed, but not how.
_UNCLEAR = "the lowest die"
# These look like a choice, and say something else.
_TURNED = (
    rf"\b(?:ne|no|não|nunca) {_VERB} (?:pas |jamais )?{_OF_DICE}",
    rf"{_WHICH} (?:{_VERB} )?(?:nicht|weg|(?:he)?raus|beiseite|doppelt|de côté|{_MANY})\b",
)
_AGAIN = r"relan[cç]|rep[ie]t(?!it)|wiederhol|re-?rol[ae]"
_REROLLS = (
    rf"(?:\b(?:et|en|und|y|e) )?\b(?:{_AGAIN})\w* "
    r"(?:(?:tous|les|alle|jede|los|todos|os) )*"
    r"(?:\d(?!\d* ?(?:fois|mal|ve[cz]es)\b)|einsen|unos|uns)"
)
# As an order. Elsewhere they are as often "the sum" and "is left".
_ORDER = r"(?:^|(?<=[,;:] )|(?<=\()|(?<=\b[ye] )|(?<=\b[ls]e )|(?<=\bluego ))"
# By the English words, in the order in which they are tried.
_PHRASES = {
    _UNCLEAR: rf"{_WHICH}(?:{_OF_TWO}|(?(noun)|(?(die)|(?!))))",
    # The French word, where it adds nothing.
    "more": r"(?:l[ea]s?|de|en|au|ou|non) plus|plus(?= (?:de?|tard|que?|loin|haut|bas)\b)",
    "with advantage": r"avec (?:un |l['’])?avantage|mit vorteil|con ventaja|com vantagem",
    "with disadvantage": r"avec (?:un )?désavantage|mit nachteil|con desventaja|com desvantagem",
    "twice": "deux fois|zweimal|dos veces|duas vezes",
    "thrice": "trois fois|dreimal|tres veces|três vezes",
    "add them": r"(?:additionne\w*|addiere\w*|s[uú]ma|som[ae])"
    rf"(?:-?l[eo]s|-os| sie| (?:{_THE}|beide ){_DIE})",
    "add": rf"ajout(?:e[rz]?|ant)|addier\w+|zuzüglich|{_ORDER}suma|s[uo]mando|súmale"
    r"|añad(?:[ae]|ir|iendo)|adicion(?:[ae]|ar|ando)"
    r"|(?<=\be )some(?= \d)|some(?= (?:[oa]s? )?(?:seu|sua)s? | \d+ (?:ao|para|por) )",
    "subtract": r"soustra(?:is|yez|ire|yant)|retranch(?:e[rz]?|ant)|subtrahier\w+|abzüglich"
    rf"|retire[rz](?= \d+(?:\W*$| (?:au|du|par) ))|{_ORDER}resta|restando|réstale|subtraia",
    r"subtract \g<what>": r"zieh(?:e|t|en sie)? (?P<what>[^.,]{1,40}) ab",
    "halved": r"(?:halbier|verdopp|multipli[ezcq])\w*|divise[rz]?|divida",
}
# Too short to tell a language by.
_SMALL_WORDS = {
    "your": r"votre|vos|ton|ta|tes|dein\w*|eure?\w?|tus?|sus?|(?:[oa]s? )?(?:seu|sua)s?",
    "if": "si|wenn|falls|caso|se(?= (?:você|estiver|for|houver))|lorsque|quand|[cq]uando",
    "may": r"pouvez|peu[tx]|peuvent|kann(?:st)?|könn\w+|darf(?:st)?|dürf\w+|puede[ns]?|podem?",
    "at night": "(?:la|de) nuit|nachts|(?:bei|in der) nacht|(?:de|por la) noche|(?:à|de) noite",
    "who": "qui|wer|qui[eé]n|quem",
    "for each": r"pour chaque|par|pro|für jede\w?|p(?:or|ara) cada",
    "to the roll": "(?:ce|le|au|das|zum|dem|vom|el|al|o|ao) "
    "(?:résultat|jet|ergebnis|wurf|resultado)",
    "and": "au|à|zu[mr]?|hinzu|al|ao|et|und|y|e",
}


def with_choices(text: str, is_pool: bool = True) -> str:
    """Only the words that keep, drop or reroll dice. The rest stays as it is."""
    # Every roll in every text comes here, and hardly any has such words.
    lower = text.lower()
    if is_pool and re.search(rf" (?:{_LOW}|{_HIGH})\b", lower):
        for pattern in _TURNED:
            text = re.sub(pattern, _UNCLEAR, text, flags=re.I)
        for pattern in _CHOOSING:
            text = re.sub(pattern, _choice, text, flags=re.I)
        text = re.sub(_OF_DICE, lambda f: _UNCLEAR if f["amount"] else f[0], text, flags=re.I)
    return re.sub(_REROLLS, "and reroll 1", text, flags=re.I) if re.search(_AGAIN, lower) else text


def _choice(found: re.Match[str]) -> str:
    verb, amount = "drop" if found["drops"] else "keep", (found["amount"] or "").lower()
    are_several = re.fullmatch(r"l[eao]s|[oa]s|die", found["the"], re.I)
    # In "ils sont 2d6 et prennent le meilleur" it is not the reader who chooses.
    is_told = re.search(r"(?:ent|[ae][mn])$", found["verb"]) and not (found["die"] or found["noun"])
    if amount not in _AMOUNTS and (amount or are_several or is_told):
        return _UNCLEAR
    which = f"{_AMOUNTS.get(amount, '')}{'lowest' if found['low'] else 'highest'}"
    return f"{'and ' * bool(found['and'])}{verb} the {which} result"


@lru_cache(maxsize=1 << 10)
def in_english(sentence: str) -> str:
    """Enough of it for the rules that read English."""
    text = _replaced(with_choices(sentence), _PHRASES)
    return text if text == sentence else _replaced(text, _SMALL_WORDS)


def _replaced(text: str, patterns: dict[str, str]) -> str:
    for english, pattern in patterns.items():
        text = re.sub(rf"\b(?:{pattern})\b", english, text, flags=re.I)
    return text
