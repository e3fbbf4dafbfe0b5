"""How English writes numbers, units, dates and times."""

from softsim.text.languages.language import Calendar, Numbers, Units, phrases, words

_UNDER_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: value for value, word in enumerate(_UNDER_TWENTY.split())}
_NUMBER_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), start=2)}
_NUMBER_WORDS["hundred"] = 100

# An age is a plain number, as it is in `she is 42`.
_AGES = {" years old", " year old", "-year-old", "-years-old", " years of age"}

NUMBERS = Numbers(
    words=_NUMBER_WORDS,
    multipliers={
        "dozen": 12,
        "hundred": 100,
        "thousand": 10**3,
        "million": 10**6,
        "billion": 10**9,
    },
    article="a",
    decimal_mark=".",
    spelt_in="en",
    vague=words("o tens hundreds thousands millions billions seconds"),
    idioms=phrases("no one, a second, per second, every second, each second, split second"),
    unstated=words("one first"),
    both=words("both"),
    minus=words("minus negative"),
    and_a_half=phrases("and a half"),
    endings=words("st nd rd th pcs pk") | _AGES,
    labels=words(
        "version versions release update upgrade build section chapter part volume vol book act"
        " episode season phase stage step level grade class type mark war clause article paragraph"
        " rule figure table page appendix schedule tier"
    ),
    before_amounts=words(
        "is are was were be of at by about around cost costs weighs pay paid price total amount"
        " balance score rate ratio value ="
    ),
)

# A symbol, then its names. Each has a plural in -s too. `_` stands for a space.
_UNIT_NAMES = """
nm nanometre nanometer; μm micrometre micrometer micron; mm millimetre millimeter
cm centimetre centimeter; m metre meter; km kilometre kilometer km
in inch inches; ft foot feet; yd yard yd; mi mile
m2 square_metre square_meter sq_m sqm; km2 square_kilometre square_kilometer sq_km; ha hectare
ft2 square_foot square_feet sq_ft sqft; acre acre; m3 cubic_metre cubic_meter
μg microgram ug; mg milligram; g gram gramme gm; kg kilogram kilo kg; t tonne ton
oz ounce; lb pound lb; ml millilitre milliliter; cl centilitre; l litre liter ltr
floz fluid_ounce fl_oz; pint pint; qt quart; gal gallon; tsp teaspoon; tbsp tablespoon; cup cup
ns nanosecond; μs microsecond; ms millisecond; s second sec; min minute min; h hour hr
day day; week week wk; month month mo; year year yr
bit bit; byte byte; kb kilobyte; mb megabyte; gb gigabyte gig; tb terabyte
hz hertz; khz kilohertz; mhz megahertz; ghz gigahertz; hp horsepower; db decibel; px pixel
w watt; kw kilowatt; mw megawatt; kwh kilowatt_hour; v volt; a amp ampere; ω ohm
j joule; cal calorie; % percent per_cent pct
° degree deg; °c celsius degree_celsius degrees_celsius degrees_c degrees_centigrade
°f fahrenheit degree_fahrenheit degrees_fahrenheit degrees_f
km/h kph kmh km_per_hour kilometres_per_hour kilometers_per_hour; mph miles_per_hour miles_an_hour
$ dollar us_dollar buck; ¢ cent; € euro; £ quid pounds_sterling; ¥ yen; ₹ rupee; cny yuan
"""


def _unit_names() -> dict[str, str]:
    symbols = {}
    for entry in _UNIT_NAMES.strip().replace("\n", ";").split(";"):
        symbol, *names = entry.split()
        for name in names:
            symbols[name.replace("_", " ")] = symbol
            symbols[name.replace("_", " ") + "s"] = symbol
    return symbols


UNITS = Units(
    names=_unit_names(),
    only_attached=words("a in ' \""),
    fillers=words("more extra business working calendar full"),
    one_of=words("a an per every each"),
    half_a=phrases("half a, half an, a half"),
    phrases={
        "once": ("1", ""),
        "twice": ("2", ""),
        "a dozen": ("12", ""),
        "half a dozen": ("6", ""),
        "half a million": ("500000", ""),
        "hourly": ("1", "h"),
        "daily": ("1", "day"),
        "weekly": ("1", "week"),
        "monthly": ("1", "month"),
        "yearly": ("1", "year"),
        "annually": ("1", "year"),
    },
    also_money={"pound": "£", "pounds": "£"},
    money_words=words(
        "pay pays paid cost costs price fee charge charged owe owes spent spend worth rent refund"
        " cash money fined withdraw withdrew transfer account earn earns"
    ),
)

_YEAR = "January February March April May June July August September October November December"
_MONTHS = _YEAR.split()
_MONTH_NUMBERS = {name.lower(): number for number, name in enumerate(_MONTHS, start=1)}
_MONTH_NUMBERS |= {name[:3]: number for name, number in _MONTH_NUMBERS.items()}
_MONTH_NUMBERS["sept"] = 9

CALENDAR = Calendar(
    month_names=_MONTHS,
    months=_MONTH_NUMBERS,
    joiners=words("of the"),
    hours_added={
        **dict.fromkeys(["am", "a.m.", "a.m", "in the morning", "midnight"], 0),
        **dict.fromkeys(["pm", "p.m.", "p.m", "in the afternoon", "in the evening", "noon"], 12),
    },
    minutes_added={"half past": 30, "quarter past": 15, "quarter to": -15},
    on_the_hour=words("o'clock"),
    named_hours={"noon": 12, "midday": 12, "midnight": 0},
)
