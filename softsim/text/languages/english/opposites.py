"""Common English opposites. An encoder finds them alike, as they stand in the same places."""

import re
from collections import defaultdict
from functools import cache, lru_cache

from softsim.text.languages.english.prefixes import reversed_words

# Each word before a `/` is an opposite of each word after it. An indent continues a line.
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
# As in `import` and `export`.
_PREFIX_PAIRS = (
    "en/de in/de in/ex im/ex in/out at/de a/de ac/de pro/de up/down over/under pre/post hyper/hypo"
    " max/min micro/macro sub/super inter/intra en/dis white/black upper/lower ap/pre im/e"
    " fore/back front/back"
)
OPPOSITE_PREFIXES = [tuple(pair.split("/")) for pair in _PREFIX_PAIRS.split()]

# Each of a line's choices rules out the others. `/` parts the spellings of one choice.
_ALTERNATIVES = """
monday/mon/mondays tuesday/tue/tues/tuesdays wednesday/wed/wednesdays thursday/thu/thursdays
 friday/fri/fridays saturday/saturdays sunday/sundays
january/jan february/feb march april/apr june july august/aug september/sep/sept october/oct
 november/nov december/dec
yesterday today/tonight tomorrow
morning afternoon evening/night
spring summer autumn winter
north/northern south/southern east/eastern west/western
black white red green blue yellow pink purple brown grey/gray/silver gold orange
in out
login/logon/signin logout/logoff/signout
checkin checkout
he she
man/men/male/boy/boys/mens woman/women/female/girl/girls/womens
father/dad mother/mum/mom
son daughter
brother sister
husband wife
"""
ALTERNATIVES = [line.split() for line in _ALTERNATIVES.replace("\n ", " ").strip().splitlines()]

_ENDING = re.compile("(?<=...)(?:ies|ied|ing|ed|es|e|y|(?<!s)s)$")
_DOUBLED = re.compile(r"([gmnpt])\1$")


@lru_cache(maxsize=1 << 15)
def stem(word: str) -> str:
    """Enough to make `drop`, `drops` and `dropped` one word."""
    return _DOUBLED.sub(r"\1", _ENDING.sub("", word))


@cache
def _listed_opposites() -> dict[str, set[str]]:
    """From a stem to the stems of its opposites."""
    table = defaultdict(set)
    for line in _LISTED.replace("\n ", " ").strip().splitlines():
        before, after = line.split("/")
        for one in map(stem, before.split()):
            for other in map(stem, after.split()):
                table[one].add(other)
                table[other].add(one)
    return dict(table)


@lru_cache(maxsize=1 << 15)
def opposite_stems(word: str) -> tuple[str, ...]:
    """Those listed, and those that a prefix of this word reverses, sorted."""
    listed = _listed_opposites().get(stem(word), set())
    by_prefix = {stem(each) for each in reversed_words(word)}
    return tuple(sorted(listed | by_prefix))
