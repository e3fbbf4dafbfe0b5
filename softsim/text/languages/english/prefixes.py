"""English prefixes that reverse a word: `deactivate` is no match for `activate`.

WordNet lists some such antonyms. For the others, the shared spelling would make a close match.
"""

import re

from softsim.text.languages.language import words

# Each alternative has one group: the word without its prefix.
_PREFIXED = re.compile(
    r"(?:un|non|anti)(\w{3,})"
    r"|(?:dis|mis)(\w{4,})"
    r"|de(\w{3,}(?:ate|ation|i[sz]e|i[sz]ation|ify)|code|compress|select|couple|frost|register)"
    r"|(?:in|il(?=l)|im(?=[mp])|ir(?=r))(\w{2,}(?:[ai]ble|ive|[ae]nt|al|ate|id|ect|ete|ure|ar))"
)
# As in `decrypt` and `encrypt`.
_OPPOSITE_PREFIX = {"de": "en", "dis": "en", "down": "up", "under": "over", "ex": "in", "out": "in"}
_SHORTEST_REST = 4
_ONLY_LOOK_PREFIXED = words(
    "unless until union unravel unearth unfold antibody antigen display discover discovery disclose"
    " disease dismiss dispatch dispose dissolve discourse discount discard distribute disappoint"
    " disposition disappointment distance dissolution mistake mischief denominate delegate"
    " invaluable inflammable intend extend intent extent intensive extensive outcome undertake"
    " degrade deliberate indifferent"
)


def reversed_words(word: str) -> list[str]:
    """The words, at most two, that this one would be the opposite of."""
    if word in _ONLY_LOOK_PREFIXED:
        return []
    found = []
    prefixed = _PREFIXED.fullmatch(word)
    if prefixed:
        found.append("".join(prefixed.groups(default="")))
    for prefix, opposite in _OPPOSITE_PREFIX.items():
        if word.startswith(prefix) and len(word) - len(prefix) >= _SHORTEST_REST:
            found.append(opposite + word.removeprefix(prefix))
    return found
