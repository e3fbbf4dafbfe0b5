"""Units by their symbols. A language adds its own names for them."""

from decimal import Decimal
from functools import cache
from typing import NamedTuple

from softsim.text.languages.language import Language

# A line is one base unit, then the units that are exact multiples of it, each with its size.
# Miles and metres are apart, since a conversion between them is always rounded.
_TABLE = """
m nm:1e-9 μm:1e-6 mm:0.001 cm:0.01 km:1000
in ft:12 yd:36 mi:63360
m2 cm2:0.0001 ha:10000 km2:1e6
ft2 acre:43560
g μg:1e-6 mcg:1e-6 mg:0.001 kg:1000 t:1e6
oz lb:16 stone:224
l μl:1e-6 ml:0.001 cc:0.001 cl:0.01 dl:0.1 m3:1000
floz pint:16 qt:32 gal:128
tsp tbsp:3 cup:48
s ns:1e-9 μs:1e-6 ms:0.001 min:60 h:3600 day:86400 week:604800
month year:12
byte kb:1e3 mb:1e6 gb:1e9 tb:1e12 pb:1e15 kib:1024 mib:1048576 gib:1073741824
bps kbps:1e3 mbps:1e6 gbps:1e9
hz khz:1e3 mhz:1e6 ghz:1e9
w mW:0.001 kw:1e3 mw:1e6 gw:1e9
wh mWh:0.001 kwh:1e3 mwh:1e6 gwh:1e9
v mv:0.001 kv:1e3
a ma:0.001
ah mah:0.001
ω kω:1e3
pa hpa:100 mbar:100 kpa:1e3 bar:1e5 mpa:1e6
j kj:1e3
cal kcal:1000
mol mmol:0.001
% ‰:0.1
$ usd:1 ¢:0.01
€ eur:1
£ gbp:1 pence:0.01
₹ inr:1
"""
_WITHOUT_MULTIPLES = "° °c °f km/h mph rpm psi mmhg db hp iu px dpi fps bit ¥ jpy cny chf cad aud"
CURRENCIES = ("$", "€", "£", "¥", "₹", "usd", "eur", "gbp", "inr", "jpy", "chf", "cad", "aud")
_SIGNS = {'"': "in", "''": "in", "′′": "in", "'": "ft", "° c": "°c", "° f": "°f"}


class Unit(NamedTuple):
    base: str
    size: Decimal


@cache
def units_of(language: Language) -> dict[str, Unit]:
    """By symbol or name, in lower case but where the case makes another unit, as in `mW`."""
    units = {}
    for line in _TABLE.strip().splitlines() + _WITHOUT_MULTIPLES.split():
        base, *multiples = line.split()
        units[base] = Unit(base, Decimal(1))
        for multiple in multiples:
            symbol, size = multiple.split(":")
            units[symbol] = Unit(base, Decimal(size))
    for name, symbol in {**_SIGNS, **language.units.names}.items():
        units[name] = units[symbol]
    return units
