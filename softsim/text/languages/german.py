"""German."""

from softsim.text.languages.language import Grammar, Language, Negation, Numbers, Voice
from softsim.text.languages.tables import ORDINAL, calendar, forms, opposed_by, units, valued

_BE = forms("bin bist ist sind seid war(|st|en|t) wäre(|n) sei gewesen")
_BECOME = forms("wird wirst werde(|n|t) wurde(|n) würde(|n) worden")
_ARTICLES = forms("ein(|e|em|en|er|es)")

_GRAMMAR = Grammar(
    determiners=_ARTICLES
    | forms(
        "der die das dem den des dies(e|em|en|er|es) (mein|dein|sein|ihr|unser)(|e|em|en|er|es)"
        " beide(|n) auch"
    ),
    copulas=_BE,
    auxiliaries=_BE | _BECOME | forms("habe(|n) hast hat habt hatte(|n|st) hätte(|n)"),
    coordinators=forms("und oder aber sondern sowie denn doch &"),
    prepositions=forms(
        "von vom zu zum zur in im ins an am ans auf aus bei beim mit nach seit für gegen durch um"
        " über unter vor hinter neben zwischen während wegen trotz ohne bis ab als entlang pro"
    ),
    subordinators=forms("weil wenn dass ob obwohl da falls nachdem bevor damit wo welche(|r|s)"),
    particles=forms("nicht es sich"),
    light_words=forms(
        "ich du er sie wir mich dich ihn uns euch mir dir ihm ihnen man was wer wie warum kann"
        " können konnte muss müssen soll darf etwas jemand sehr noch schon mehr bitte"
    ),
    case_markers=forms("von vom an"),
    both_ways=_BE
    | forms(
        "mit neben nahe gegenüber heiratet(|e) geheiratet verheiratet traf trifft getroffen gleich"
        " ähnlich ähnelt zusammen"
    ),
)

_UNITS = """
mm millimeter(|n); cm zentimeter(|n); m meter(|n); km kilometer(|n); mi meile(|n); ft fuß; in zoll
mg milligramm; g gramm; kg kilo(|gramm); t tonne(|n); ml milliliter; l liter(|n)
s sekunde(|n); min minute(|n); h stunde(|n) std; day tag(|e|en); week woche(|n)
month monat(|e|en); year jahr(|e|en); % prozent; ° grad; $ dollar us-dollar; € euro; ¢ cent
"""

GERMAN = Language(
    negation=Negation(
        negators=forms(
            "nicht nichts nie niemals niemand(|em|en) nirgend(s|wo) kein(|e|em|en|er|es|s)"
            " keinerlei keineswegs keinesfalls weder ohne"
        ),
        cancelling=forms("nur"),
        idioms=forms("oder_nicht warum_nicht"),
        implying=forms("fehl(t|en|te) unfähig weigert(|e) scheitert(|e) kaum frei"),
        by_clause=True,
    ),
    numbers=Numbers(
        multipliers=valued(
            "12 dutzend; 1000 tausend; 1000000 million(|en) mio; 1000000000 milliarde(|n) mrd"
        ),
        decimal_mark=",",
        spelt_in="de",
        also_articles=_ARTICLES,
        vague_alone=forms("millionen milliarden achte(|n|t)"),
        idioms=forms("gib_acht außer_acht in_acht"),
        unstated=forms("eins erste(|m|n|r|s)"),
        both=forms("beide(|n|r|s)"),
        minus=forms("minus"),
        endings=forms(f"{ORDINAL} er _jahre_alt -jährig(|e|em|en|er|es)"),
    ),
    units=units(_UNITS, one_of="ein(|e|em|en|er) pro jede(|n|s)", twice="zweimal"),
    calendar=calendar(
        "januar jan, februar feb, märz, april, mai, juni, juli, august aug, september sept,"
        " oktober okt, november nov, dezember dez",
        on_the_hour="uhr",
        hours_added={"morgens": 0, "nachmittags": 12, "abends": 12},
    ),
    grammar=_GRAMMAR,
    voice=Voice.of(_GRAMMAR, verbs=_BECOME, agent_markers=forms("von vom durch")),
    opposites=opposed_by("un de"),
)
