"""Italian."""

from softsim.text.languages.language import Grammar, Language, Names, Negation, Numbers, Voice
from softsim.text.languages.tables import ORDINAL, calendar, forms, opposed_by, units, valued

_BE = forms("sono è siamo siete era(|no) fu furono sarà sia essere stat(o|a|i|e)")
_COME = forms("viene vengono venne veniva")
_ARTICLES = forms("un uno una")
_BY = forms("da dal dall(|o|a|e) dai dagli")

_GRAMMAR = Grammar(
    determiners=_ARTICLES
    | forms(
        "il lo la i gli le l quest(|o|a|i|e) quel quell(|o|a|i|e) (mi|tu|su)(o|a|e) suoi"
        " nostr(o|a|i|e) loro entramb(i|e) anche"
    ),
    copulas=_BE,
    auxiliaries=_BE | _COME | forms("ho hai ha abbiamo hanno aveva(|no) avere sta stanno"),
    coordinators=forms("e ed o oppure né ma però mentre &"),
    prepositions=_BY
    | forms(
        "di d a ad in su con per tra fra (de|a|ne|su)(l|ll|llo|lla|lle|i|gli) senza sotto sopra"
        " dietro davanti dentro verso contro durante dopo prima come"
    ),
    subordinators=forms("che cui perché poiché se quando dove sebbene"),
    particles=forms("non si ci c ne"),
    light_words=forms(
        "io tu lui lei noi voi mi ti vi cosa chi può posso possono deve qualcosa qualcuno molto"
        " già ancora sempre più"
    ),
    case_markers=_BY | forms("a ad di (de|a)(l|ll|llo|lla|lle|i|gli)"),
    both_ways=_BE | forms("con accanto vicino sposa(|to|ta) incontra(|to) uguale simile insieme"),
)
_AGREEING = forms("niente nulla nessun(|o|a) mai neanche nemmeno neppure")

_UNITS = """
mm millimetr(o|i); cm centimetr(o|i); m metr(o|i); km chilometr(o|i); mi migli(o|a); ft piedi
in pollici; mg milligramm(o|i); g gramm(o|i); kg chil(o|i) chilogramm(o|i); t tonnellat(a|e)
lb libbr(a|e); ml millilitr(o|i); l litr(o|i); s secondi; min minut(o|i); h or(a|e)
day giorn(o|i); week settiman(a|e); month mes(e|i); year ann(o|i); % per_cento percento
° grad(o|i); $ (|di_)dollar(o|i); € (|di_)euro; ¢ centesimi
"""

ITALIAN = Language(
    negation=Negation(
        negators=_AGREEING | forms("non no né senza"),
        agreeing=_AGREEING,
        continuing=forms("né"),
        cancelling=forms("solo soltanto appena"),
        number_labels=forms("no"),
        idioms=forms("o_no perché_no (come|hai|abbia)_mai"),
        implying=forms("manca(|no) incapace rifiuta(|to) smette smesso priv(o|a)"),
        by_clause=True,
    ),
    numbers=Numbers(
        multipliers=valued(
            "12 dozzin(a|e); 1000 mila; 1000000 milion(e|i); 1000000000 miliard(o|i)"
        ),
        decimal_mark=",",
        spelt_in="it",
        also_articles=_ARTICLES,
        # `prima` is also `before`, and `secondo` is `according to`.
        vague_alone=forms("milioni miliardi prima secondo centesimi"),
        idioms=forms("per_cento (tu|non|ti|ci|se|dove|chi|quando|come)_sei (i|forti|dei)_venti"),
        unstated=forms("prim(o|i|e)"),
        both=forms("entramb(i|e)"),
        and_a_half=forms("e_mezz(o|a)"),
        endings=forms(f"{ORDINAL} o enne"),
    ),
    units=units(_UNITS, one_of="un una ogni al", also_words="ha ma mi"),
    calendar=calendar(
        "gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre,"
        " novembre, dicembre",
        joiners="del",
    ),
    names=Names(by_capitals=True),
    grammar=_GRAMMAR,
    voice=Voice.of(_GRAMMAR, verbs=_BE | _COME, agent_markers=_BY),
    opposites=opposed_by("in im dis"),
    elided=forms("l d c un dell all dall nell sull quest quell nessun senz"),
)
