"""Polish."""

from softsim.text.languages.language import Grammar, Language, Names, Negation, Numbers, Voice
from softsim.text.languages.tables import ORDINAL, calendar, forms, opposed_by, units, valued

_BE = forms("jest(|em|eś|eśmy) są był(|a|o|y) byli być będ(ę|zie|ą)")
_BECOME = forms("został(|a|o|y) zostali zostan(ie|ą) zostaje")

_GRAMMAR = Grammar(
    determiners=forms(
        "ten ta to te ci tego tej tę tym tych mój moj(a|e|ego) swój swoj(ą|e|ego|ej) nasz(|a|e)"
        " jego jej ich ob(a|ie|aj) też także również"
    ),
    copulas=_BE,
    auxiliaries=_BE | _BECOME | forms("by"),
    coordinators=forms("i oraz a ale lecz lub albo czy &"),
    prepositions=forms(
        "w we na z ze do od dla za pod nad przed po przez o przy u między wśród obok bez przeciw"
        " podczas wokół około niż"
    ),
    subordinators=forms(
        "że żeby aby bo ponieważ jeśli gdy kiedy chociaż gdzie któr(y|a|e|zy|ego|ej|ą|ych)"
    ),
    particles=forms("nie się"),
    light_words=forms(
        "ja ty on ona ono my wy oni one mnie mi go mu ją nas nam im kto co jak dlaczego może(|sz)"
        " mogę mogą można musi coś ktoś bardzo już jeszcze zawsze"
    ),
    case_markers=forms("przez"),
    both_ways=_BE | forms("z ze obok blisko naprzeciw poślubił(|a) spotkał(|a) podobn(y|a) razem"),
)
_AGREEING = forms(
    "ani nikt nic ni(kogo|komu|kim|czego|czemu) nigdy nigdzie żaden żadn(a|e|ego|ej|ych|ym|ą)"
)

_ONE = "jeden jedn(a|o|ą|ego|ej|emu|ym)"
_CARDINALS = f"""
0 zero; 1 {_ONE}; 2 dw(a|ie|aj|óch|u|om|oma|iema|oje|ójka); 3 trz(y|ej|ech|em|ema) troje trójka
4 czter(y|ej|ech|em|ema) czworo; 5 pięć pięci(u|oma|oro); 6 sześć sześci(u|oma|oro)
7 siedem siedmi(u|oma|oro); 8 osiem ośmi(u|oma|oro); 9 dziewięć dziewięci(u|oma|oro)
10 dziesięć dziesięci(u|oma|oro); 11 jedena(ście|stu); 12 dwanaście dwunastu; 13 trzyna(ście|stu)
14 czterna(ście|stu); 15 piętna(ście|stu); 16 szesna(ście|stu); 17 siedemna(ście|stu)
18 osiemna(ście|stu); 19 dziewiętna(ście|stu); 20 dwadzieścia dwudziestu; 30 trzydzie(ści|stu)
40 czterdzie(ści|stu); 50 pięćdziesi(ąt|ęciu); 60 sześćdziesi(ąt|ęciu)
70 siedemdziesi(ąt|ęciu); 80 osiemdziesi(ąt|ęciu); 90 dziewięćdziesi(ąt|ęciu); 100 st(o|u)
200 dwieście dwustu; 300 trzyst(a|u); 400 czteryst(a|u); 500 pięćset pięciuset
600 sześćset sześciuset; 700 siedemset siedmiuset; 800 osiemset ośmiuset
900 dziewięćset dziewięciuset
"""
_HARD = "(y|a|e|ego|ej|emu|ą|ym|ych)"
_ORDINALS = f"""
1 pierwsz{_HARD}; 2 drug(i|a|ie|iego|iej|ą|im); 3 trzec(i|ia|ie|iego|iej|ią|im); 4 czwart{_HARD}
5 piąt{_HARD}; 6 szóst{_HARD}; 7 siódm{_HARD}; 8 ósm{_HARD}; 9 dziewiąt{_HARD}
10 dziesiąt{_HARD}; 20 dwudziest{_HARD}; 30 trzydziest{_HARD}
"""
_MULTIPLIERS = """
1000 tysiąc(|a|e) tysięcy tys; 1000000 milion(|a|y|ów) mln; 1000000000 miliard(|a|y|ów) mld
"""
_NOUN = "(|a|y|ów|ach)"
_UNITS = f"""
mm milimetr{_NOUN}; cm centymetr{_NOUN}; m metr{_NOUN}; km kilometr{_NOUN}; mi mil(|a|e|i|ę)
ft stóp; in cal(a|e|i); mg miligram{_NOUN}; g gram{_NOUN}; kg kilo kilogram{_NOUN}; t ton(|a|y|ę)
ml mililitr{_NOUN}; l litr{_NOUN}; s sekund(|a|y|ę|ach); min minut(|a|y|ę|ach)
h godzin(|a|y|ę|ach); day dzień dni(|a|ach); week tydzień tygodni(|e|a|ach)
month miesiąc(|a|e|ach) miesięcy; year rok(|u) lat(|a|ach); % procent proc; ° stopni(|e|a)
$ dolar{_NOUN}; € euro; ¢ cent{_NOUN}
"""

POLISH = Language(
    negation=Negation(
        negators=_AGREEING | forms("nie bez"),
        continuing=_AGREEING,
        cancelling=forms("tylko"),
        idioms=forms("czy_nie (omal|mało)_nie"),
        implying=forms("brak(|uje) odmówił(|a) przestał(|a|o) ledwo"),
        by_clause=True,
    ),
    numbers=Numbers(
        words=valued(_CARDINALS),
        ordinals=valued(_ORDINALS),
        multipliers=valued(_MULTIPLIERS),
        decimal_mark=",",
        vague_alone=forms("tysiące tysięcy tys (milion|miliard)(y|ów)"),
        unstated=forms(f"{_ONE} pierwsz{_HARD}"),
        both=forms("ob(a|ie|aj|u|oje) obydw(a|ie|aj|u)"),
        minus=forms("minus"),
        and_a_half=forms("i_pół"),
        endings=forms(f"{ORDINAL} -letni(|a|e|ego|ej|ą|m)"),
    ),
    units=units(_UNITS, also_words="w ma mi", twice="dwukrotnie"),
    calendar=calendar(
        "stycz(nia|eń|niu), lut(ego|y|ym), mar(ca|zec|cu), kwie(tnia|cień|tniu), maj(a||u),"
        " czerw(ca|iec|cu), lip(ca|iec|cu), sierp(nia|ień|niu), wrze(śnia|sień|śniu),"
        " październik(a||u), listopad(a||zie), grud(nia|zień|niu)",
        after_years="rok roku",
    ),
    names=Names(by_capitals=True, inflected=True),
    grammar=_GRAMMAR,
    voice=Voice.of(_GRAMMAR, verbs=_BE | _BECOME, agent_markers=forms("przez")),
    opposites=opposed_by("nie"),
)
