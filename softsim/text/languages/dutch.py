"""Dutch."""

from softsim.text.languages.language import Grammar, Language, Names, Negation, Numbers, Voice
from softsim.text.languages.tables import ORDINAL, calendar, forms, opposed_by, units, valued

_BE = forms("ben bent is zijn was waren geweest")
_BECOME = forms("word(|t|en) werd(|en) geworden")

_GRAMMAR = Grammar(
    determiners=forms("de het een deze die dit dat mijn jouw uw haar hun onze beide ook"),
    copulas=_BE,
    auxiliaries=_BE | _BECOME | forms("heb(|t|ben) heeft had(|den) zal zullen zou(|den)"),
    coordinators=forms("en of maar want noch &"),
    prepositions=forms(
        "van in op aan naar voor door met bij uit over onder boven achter naast tussen tegen"
        " tijdens na sinds tot om rond zonder binnen buiten langs dan per te"
    ),
    subordinators=forms("omdat doordat als toen wanneer hoewel terwijl nadat voordat zodat waar"),
    particles=forms("niet er zich"),
    light_words=forms(
        "ik je jij u hij zij ze we wij me mij hem ons hen men wat wie hoe waarom kan kunnen kon"
        " moet moeten mag iets iemand zeer heel nog al meer"
    ),
    case_markers=forms("door aan van"),
    both_ways=_BE
    | forms("met naast nabij tegenover trouw(t|de) getrouwd ontmoet(|te) gelijk lijkt samen"),
)

_UNITS = """
mm millimeter(|s); cm centimeter(|s); m meter(|s); km kilometer(|s); mi mijl; ft voet; in inch
mg milligram; g gram; kg kilo(|gram); t ton; ml milliliter; l liter(|s)
s seconde(|n); min minuut minuten; h uur uren; day dag(|en); week week weken
month maand(|en); year jaar jaren; % procent; ° graad graden; $ dollar(|s); € euro; ¢ cent
"""

DUTCH = Language(
    negation=Negation(
        negators=forms("niet niets niks geen nooit niemand nergens noch zonder evenmin geenszins"),
        continuing=forms("noch"),
        cancelling=forms("alleen enkel"),
        idioms=forms("of_niet waarom_niet"),
        implying=forms("ontbre(ekt|ken) weiger(t|de) mislukt nauwelijks vrij"),
        by_clause=True,
    ),
    numbers=Numbers(
        multipliers=valued("12 dozijn; 1000 duizend; 1000000 miljoen; 1000000000 miljard"),
        decimal_mark=",",
        spelt_in="nl",
        also_articles=forms("een"),
        idioms=forms("in_acht"),
        unstated=forms("één eerste"),
        both=forms("beide(|n) allebei"),
        endings=forms(f"{ORDINAL} e de ste _jaar_oud -jarig(|e)"),
    ),
    units=units(_UNITS, one_of="een per elk(|e) ieder(|e)", twice="tweemaal"),
    calendar=calendar(
        "januari jan, februari feb, maart, april, mei, juni, juli, augustus aug, september sept,"
        " oktober okt, november nov, december dec"
    ),
    names=Names(by_capitals=True),
    grammar=_GRAMMAR,
    voice=Voice.of(_GRAMMAR, verbs=_BE | _BECOME, agent_markers=forms("door")),
    opposites=opposed_by("on de"),
)
