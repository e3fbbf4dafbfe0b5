"""English, which has every part of a `Language`."""

from softsim.text.languages.english.amounts import CALENDAR, NUMBERS, UNITS
from softsim.text.languages.english.names import NAMES
from softsim.text.languages.english.opposites import (
    ALTERNATIVES,
    OPPOSITE_PREFIXES,
    opposite_stems,
    stem,
)
from softsim.text.languages.english.prefixes import reversed_words
from softsim.text.languages.language import (
    Grammar,
    Language,
    Negation,
    Opposites,
    Voice,
    phrases,
    words,
)

_BE = words("is are was were be been being am 'm 're")

_GRAMMAR = Grammar(
    determiners=words("a an the this these those its their his our your my both either also"),
    copulas=_BE,
    auxiliaries=_BE | words("has have had having do does did will would 've 'll 'd"),
    coordinators=words("and or nor but plus & while whereas"),
    prepositions=words(
        "of in on at to from for by with into onto over under above below after before behind"
        " during through throughout across against between among near beside about around within"
        " since until towards toward upon via per than as without despite beneath along inside"
        " outside 's"
    ),
    subordinators=words(
        "because if when although though unless once whenever where that which who whom whose so"
    ),
    particles=words("not there"),
    light_words=words(
        "i me you he him she her it we us they them one what how why can could may might must shall"
        " should any some all anyone someone anybody somebody anything something even ever yet"
        " really very just able longer please"
    ),
    case_markers=words("by to of 's"),
    both_ways=_BE
    | words(
        "with near beside next opposite alongside versus vs marry married marries meet met meets"
        " equal equals same similar different differs resembles resemble resembled borders"
        " collided argued dated divorced aka together = ≠ × +"
    ),
)

_TIMES = words("yesterday today tomorrow tonight last every twice again")
_VOICE = Voice(
    verbs=_BE | words("get gets got"),
    helpers=_GRAMMAR.auxiliaries | words("not can must should"),
    agent_markers=words("by"),
    after_agent=(_GRAMMAR.markers - words("of 's")) | _GRAMMAR.auxiliaries | _TIMES,
    before_clause=(_GRAMMAR.subordinators | _GRAMMAR.coordinators) - words("and or"),
)

_NEGATION = Negation(
    negators=words("not no never nothing none nobody neither nor without cannot"),
    continuing=words("nor"),
    cancelling=words("only"),
    number_labels=words("no"),
    prefixes=words("non"),
    idioms=phrases("or not, why not"),
    implying=words(
        "unable fail fails failed failing refuse refuses refused stop stops stopped lack lacks"
        " lacking missing free yet still waiting trouble problem problems issue issues impossible"
        " hardly avoid"
    ),
)

_BEFORE_APOSTROPHE = {
    "t": "don doesn didn isn aren wasn weren hasn haven hadn couldn wouldn shouldn mustn needn"
    " can won ain",
    "ve": "i you we they",
    "re": "you they",
    "s": "that what there",
}

ENGLISH = Language(
    negation=_NEGATION,
    numbers=NUMBERS,
    units=UNITS,
    calendar=CALENDAR,
    names=NAMES,
    grammar=_GRAMMAR,
    voice=_VOICE,
    opposites=Opposites(stem, opposite_stems, reversed_words, OPPOSITE_PREFIXES, ALTERNATIVES),
    pronouns={"me": "i", "him": "he", "her": "she", "us": "we", "them": "they"},
    contractions={
        start + ending: ending
        for ending, starts in _BEFORE_APOSTROPHE.items()
        for start in starts.split()
    },
    plain_latin=True,
)
