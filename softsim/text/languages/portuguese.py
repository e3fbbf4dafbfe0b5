"""Portuguese, of Brazil and of Portugal."""

from softsim.text.languages.language import Grammar, Language, Names, Negation, Numbers, Voice
from softsim.text.languages.tables import ORDINAL, calendar, forms, opposed_by, units, valued

_BE = forms(
    "sou és é somos são era(|m) foi foram ser(|á|ão) sido sendo estou está estamos estão"
    " estava(|m) esteve estar"
)
_ARTICLES = forms("um uma")

_GRAMMAR = Grammar(
    determiners=_ARTICLES
    | forms(
        "o a os as uns umas (est|ess)(e|a|es|as) (meu|minha|seu|sua|nosso|nossa)(|s) amb(os|as)"
        " também"
    ),
    copulas=_BE,
    auxiliaries=_BE | forms("tenho tem temos têm tinha(|m) ter há havia vai vão"),
    coordinators=forms("e ou nem mas enquanto &"),
    prepositions=forms(
        "de d(o|a|os|as) em n(o|a|os|as) num(|a) ao(|s) à(|s) por pel(o|a|os|as) para com sem"
        " sobre sob entre desde até contra após durante atrás dentro antes depois como"
    ),
    subordinators=forms("que porque se quando embora onde quem qual"),
    particles=forms("não"),
    light_words=forms(
        "eu tu você(|s) ele(|s) ela(|s) nós me te lhe(|s) pode(|m) posso deve(|m) algo alguém"
        " algum(|a) muito já ainda sempre mais"
    ),
    case_markers=forms("por pel(o|a|os|as) ao(|s) à(|s) de d(o|a|os|as)"),
    both_ways=_BE | forms("com junto perto lado casou casad(o|a) conheceu igual semelhante"),
)
_AGREEING = forms("nada ninguém nunca jamais nenhum(|a) tampouco")

_UNITS = """
mm milímetro(|s); cm centímetro(|s); m metro(|s); km quil(ó|ô)metro(|s); mi milha(|s); ft pés
in polegada(|s); mg miligrama(|s); g grama(|s); kg quilo(|s) quilograma(|s); t tonelada(|s)
lb libra(|s); ml mililitro(|s); l litro(|s); s segundos; min minuto(|s); h hora(|s)
day dia(|s); week semana(|s); month mês meses; year ano(|s); % por_cento; ° grau(|s)
$ (|de_)dólar(|es); € (|de_)euro(|s); ¢ centavo(|s) cêntimo(|s)
"""

PORTUGUESE = Language(
    negation=Negation(
        negators=_AGREEING | forms("não nem sem"),
        agreeing=_AGREEING,
        continuing=forms("nem"),
        cancelling=forms("só apenas somente obstante"),
        idioms=forms("ou_não"),
        implying=forms("falta(|m) incapaz recusa recusou deixa deixou mal"),
        by_clause=True,
    ),
    numbers=Numbers(
        multipliers=valued(
            "12 dúzia(|s); 1000 mil; 1000000 milh(ão|ões)\n"
            "1000000000 mil_milhões bilh(ão|ões) bili(ão|ões)"
        ),
        decimal_mark=",",
        spelt_in="pt",
        also_articles=_ARTICLES,
        # The ordinals are days of the week too, or mean `according to` and `room`.
        vague_alone=forms("umas milhões bilhões (segund|quart)(o|os|a|as) (quinta|sexta)(|s)"),
        idioms=forms("por_cento"),
        unstated=forms("primeir(o|a|os|as)"),
        both=forms("amb(os|as)"),
        and_a_half=forms("e_mei(o|a)"),
        endings=forms(f"{ORDINAL} o .o .a"),
    ),
    units=units(_UNITS, one_of="um uma cada por"),
    calendar=calendar(
        "janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro,"
        " novembro, dezembro",
        joiners="de",
        hours_added={"da manhã": 0, "da tarde": 12, "da noite": 12},
    ),
    names=Names(by_capitals=True),
    grammar=_GRAMMAR,
    voice=Voice.of(_GRAMMAR, verbs=_BE, agent_markers=forms("por pel(o|a|os|as)")),
    opposites=opposed_by("in im des"),
)
