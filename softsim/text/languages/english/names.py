"""How English writes the names of people, firms and products."""

from collections import defaultdict

from softsim.text.languages.language import Names, words

# The words of a line may stand for one another.
_ALIASES = """
us usa america american states
uk britain british kingdom
spain spanish
france french
netherlands holland dutch
switzerland swiss
peter pete
philip phillip phil
robert bob bobby
william bill billy
richard dick rick
michael mike
james jim jimmy
thomas tom tommy
anthony tony
edward ted eddie
elizabeth liz beth betty
katherine catherine kate katie kathy
margaret meg maggie peggy
joseph joe
david dave
andrew andy
nicholas nick
stephen steven steve
charles charlie chuck
"""


def _aliases() -> dict[str, set[str]]:
    found = defaultdict(set)
    for line in _ALIASES.strip().splitlines():
        for name in line.split():
            found[name].update(line.split())
    return dict(found)


NAMES = Names(
    dictionary="en",
    also_words=words(
        "apple oracle shell windows android chrome safari excel word outlook slack zoom visa ruby"
        " rust swift react grace rose"
    ),
    in_capitals=words("a us it who"),
    small_words=words("of and the for"),
    neutral=words(
        "ltd limited inc incorporated corp corporation co company llc llp plc gmbh ag sa bv nv pty"
        " pvt group holdings mr mrs ms miss dr prof sir phd md esq"
    ),
    editions=words("pro max plus mini ultra lite air xl xxl xs se fe slim premium deluxe jr"),
    endings=words("s n an ian ese i ish"),
    aliases=_aliases(),
)
