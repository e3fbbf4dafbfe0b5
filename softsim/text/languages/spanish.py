"""Spanish."""

from softsim.text.languages.language import Grammar, Language, Names, Negation, Numbers, Voice
from softsim.text.languages.tables import ORDINAL, calendar, forms, opposed_by, units, valued

_BE = forms(
    "soy eres es somos son era(|n) fue(|ron) ser(|á|án) sido siendo estoy está(|s|n) estamos"
    " estaba(|n) estuvo estar"
)
_ARTICLES = forms("un una")

_GRAMMAR = Grammar(
    determiners=_ARTICLES
    | forms(
        "el la los las un(os|as) est(e|a|os|as) es(e|a|os|as) (mi|tu|su)(|s) nuestr(o|a|os|as)"
        " amb(os|as) también"
    ),
    copulas=_BE,
    auxiliaries=_BE | forms("he has ha hemos han había(|n) haber hay"),
    coordinators=forms("y e o u ni pero sino mientras &"),
    prepositions=forms(
        "a al de del en con por para sin sobre bajo entre desde hasta hacia contra ante tras"
        " durante según detrás delante debajo encima dentro antes después como"
    ),
    subordinators=forms("que porque si cuando aunque donde quien cual"),
    particles=forms("no se"),
    light_words=forms(
        "yo tú él ella ellos ellas nosotros usted me te le les lo nos qué cómo puede(|n) puedo"
        " debe(|n) algo alguien algún algun(o|a|os|as) muy ya todavía aún siempre"
    ),
    case_markers=forms("por a al de del"),
    both_ways=_BE | forms("con junto cerca lado casó casad(o|a) conoció igual similar parece"),
)
_AGREEING = forms("nada nadie nunca jamás ningún ningun(o|a) tampoco")

_UNITS = """
mm milímetro(|s); cm centímetro(|s); m metro(|s); km kilómetro(|s); mi milla(|s); ft pies
in pulgada(|s); mg miligramo(|s); g gramo(|s); kg kilo(|s) kilogramo(|s); t tonelada(|s)
lb libra(|s); ml mililitro(|s); l litro(|s); s segundos; min minuto(|s); h hora(|s)
day día(|s); week semana(|s); month mes(|es); year año(|s); % por_ciento; ° grado(|s)
$ (|de_)dólar(|es); € (|de_)euro(|s); ¢ centavo(|s)
"""

SPANISH = Language(
    negation=Negation(
        negators=_AGREEING | forms("no ni sin"),
        agreeing=_AGREEING,
        continuing=forms("ni"),
        cancelling=forms("solo sólo solamente embargo obstante"),
        number_labels=forms("no"),
        idioms=forms("o_no"),
        implying=forms("falta(|n) carece incapaz niega negó deja dejó apenas"),
        by_clause=True,
    ),
    numbers=Numbers(
        multipliers=valued(
            "12 docena(|s); 1000 mil; 1000000 millón millones; 1000000000 mil_millones"
        ),
        decimal_mark=",",
        spelt_in="es",
        also_articles=_ARTICLES,
        vague_alone=forms("unos unas miles cientos millones cuarto(|s) segundos"),
        idioms=forms("por_ciento"),
        unstated=forms("uno primer(|o|a|os|as)"),
        both=forms("amb(os|as)"),
        and_a_half=forms("y_medi(o|a)"),
        endings=forms(f"{ORDINAL} o .o .a er"),
    ),
    units=units(_UNITS, one_of="un una cada por al", also_words="ha mi"),
    calendar=calendar(
        "enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,"
        " diciembre",
        joiners="de del",
        hours_added={"de la mañana": 0, "a.m.": 0, "de la tarde": 12, "p.m.": 12, "pm": 12},
    ),
    names=Names(by_capitals=True),
    grammar=_GRAMMAR,
    voice=Voice.of(_GRAMMAR, verbs=_BE, agent_markers=forms("por")),
    opposites=opposed_by("in im des"),
)
