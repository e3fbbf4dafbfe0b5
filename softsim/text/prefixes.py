"""English prefixes that reverse a word: `deactivate` is no match for `activate`.

WordNet lists some such antonyms. For the others, the shared spelling would make a close match.
"""

import re

_REVERSED = re.compile(
    r"(?:un|non|anti)(\w{3,})|(?:dis|mis)(\w{4,})"
    r"|de(\w{3,}(?:ate|ation|i[sz]e|i[sz]ation|ify)|code|compress|select|couple|frost|register)"
    r"|(?:in|il(?=l)|im(?=[mp])|ir(?=r))(\w{2,}(?:[ai]ble|ive|[ae]nt|al|ate|id|ect|ete|ure|ar))"
)
_SWAPPED = {"de": "en", "dis": "en", "down": "up", "under": "over", "ex": "in", "out": "in"}
_STARTS = (*_SWAPPED, "un", "non", "anti", "mis", "in", "il", "im", "ir")
# These only look as if they had such a prefix.
_WHOLE_WORDS = {
    *("unless", "until", "union", "unravel", "unearth", "unfold", "antibody", "antigen"),
    *("display", "discover", "discovery", "disclose", "disease", "dismiss", "dispatch", "dispose"),
    *("dissolve", "discourse", "discount", "discard", "distribute", "disappoint", "disposition"),
    *("disappointment", "distance", "dissolution", "mistake", "mischief", "denominate", "delegate"),
    *(
        "invaluable",
        "inflammable",
        "intend",
        "extend",
        "intent",
        "extent",
        "intensive",
        "extensive",
    ),
    *("outcome", "undertake", "degrade", "deliberate", "indifferent"),
}


def reversed_words(word: str) -> list[str]:
    """The one or two words that this one would be the opposite of."""
    if word in _WHOLE_WORDS or not word.startswith(_STARTS):
        return []
    found = [stem[stem.lastindex or 0]] if (stem := _REVERSED.fullmatch(word)) else []
    swaps = ((word.removeprefix(old), new) for old, new in _SWAPPED.items() if word.startswith(old))
    return found + [new + rest for rest, new in swaps if len(rest) >= 4][:1]
