"""Common English opposites. An encoder finds them alike, as they stand in the same places."""

import re
from functools import cache, lru_cache

from softsim.text.prefixes import reversed_words

# Each word before a `/` is an opposite of each word after it.
_LISTED = """
rise rose risen increase grow grew raise climb gain boost up higher upward / fall fell fallen
 decrease drop decline lower reduce shrink shrank down cut downward
more most many much / less least few fewer little
big bigger biggest large larger largest huge major great wide / small smaller smallest
 tiny minor narrow
good better best excellent great superior improve / bad worse worst poor terrible inferior worsen
high highest tall taller / low lowest
long longer longest tall / short shorter shortest brief
fast faster fastest quick quickly rapid rapidly / slow slower slowest slowly
hot warm heat / cold cool
old older oldest ancient / new newer young younger youngest modern recent
early earlier earliest before first prior / late later latest after last
easy easier easily simple / hard harder difficult complex complicated
strong stronger strongly / weak weaker weakly
rich wealthy / poor
cheap cheaper / expensive costly
heavy dark / light bright
full / empty
wet / dry
thick / thin
deep / shallow
loud noisy / quiet silent
clean / dirty
safe / dangerous
happy glad / sad angry
true right correct accurate real genuine / false wrong fake
same similar identical alike / different distinct
positive / negative
present presence / absent absence
public / private secret
common frequent often usually always widely frequently commonly / rare rarely seldom
near nearby close / far distant
alive live survive born / dead die perish
maximum max / minimum min
above over top upper / below under bottom beneath
inside indoor indoors inner internal interior / outside outdoor outdoors outer external exterior
north northern / south southern
east eastern / west western
left / right
on / off
online / offline
win won victory succeed success successful pass / lose lost loss defeat fail failure
accept approve allow permit grant admit agree support confirm / reject deny refuse forbid ban
 prohibit oppose block decline
start begin began begun open launch continue resume / stop end finish close shut cease cancel
add include insert keep kept retain / remove delete exclude omit
buy bought / sell sold
send sent give gave / receive
arrive enter join / leave depart exit quit
remember / forget forgot forgotten
love like enjoy praise / hate criticise criticize condemn
create build built / destroy demolish
push / pull
lend / borrow
deposit / withdraw withdrawal
credit / debit
profit surplus / loss deficit
attack / defend
friend ally / enemy
help benefit / harm hinder
show reveal / hide hid hidden conceal
required mandatory compulsory necessary / optional voluntary
permanent / temporary
guilty / innocent
benign / malignant
acute / chronic
"""
_ENDING = re.compile("(?<=...)(?:ies|ied|ing|ed|es|e|y|(?<!s)s)$")
_DOUBLED = re.compile(r"([gmnpt])\1$")


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    """Enough to make `drop`, `drops` and `dropped` one word."""
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word))


@cache
def _table() -> dict[str, set[str]]:
    table: dict[str, set[str]] = {}
    for line in _LISTED.replace("\n ", " ").strip().splitlines():
        sides = [{stem(word) for word in side.split()} for side in line.split("/")]
        for own, other in (sides, sides[::-1]):
            for word in own:
                table.setdefault(word, set()).update(other)
    return table


@lru_cache(maxsize=1 << 15)
def opposite_stems(word: str) -> frozenset[str]:
    """Those listed, and those that a prefix of this word reverses. `word` is in lower case."""
    return frozenset([*_table().get(stem(word), ()), *map(stem, reversed_words(word))])
