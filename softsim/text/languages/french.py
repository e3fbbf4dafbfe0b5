"""French."""

from softsim.text.languages.language import Grammar, Language, Names, Negation, Numbers, Voice
from softsim.text.languages.tables import ORDINAL, calendar, forms, opposed_by, units, valued

_BE = forms("suis es est sommes êtes sont étai(s|t|ent) fut sera seront soit être été")
_ARTICLES = forms("un une")

_GRAMMAR = Grammar(
    determiners=_ARTICLES
    | forms("le la les l des ce cet cette ces mon ma mes son sa ses notre votre leur(|s) aussi"),
    copulas=_BE,
    auxiliaries=_BE | forms("ai as a avons avez ont avai(s|t|ent) aura(|it) avoir"),
    coordinators=forms("et ou ni mais car tandis &"),
    prepositions=forms(
        "de d du à au aux en dans sur sous avec sans pour par chez entre vers contre depuis"
        " pendant avant après devant derrière près jusqu selon comme"
    ),
    subordinators=forms("que qu qui dont où parce si quand lorsqu(|e) puisqu(|e)"),
    particles=forms("ne n pas se s y c"),
    light_words=forms(
        "je j tu il(|s) elle(|s) on nous vous me m te t lui eux cela ça quoi comment pourquoi"
        " peut peux peuvent doit quelque(|s) très déjà encore toujours plus"
    ),
    case_markers=forms("par à au aux de d du"),
    both_ways=_BE
    | forms("avec près côté épous(e|é) marié(|e) rencontr(e|é) égal(|e) ressemble ensemble"),
)
_AGREEING = forms("pas jamais rien aucun(|e) nulle nullement")

_UNITS = """
mm millimètre(|s); cm centimètre(|s); m mètre(|s); km kilomètre(|s); mi miles; ft pieds
in pouce(|s); mg milligramme(|s); g gramme(|s); kg kilo(|s) kilogramme(|s); t tonne(|s)
ml millilitre(|s); l litre(|s); s seconde(|s); min minute(|s); h heure(|s); day jour(|s)
week semaine(|s); month mois; year an(|s) année(|s); % pour_cent; ° degré(|s)
$ (|de_)dollar(|s); € (|d')euro(|s); ¢ centime(|s)
"""

FRENCH = Language(
    negation=Negation(
        negators=_AGREEING | forms("non ni sans"),
        agreeing=_AGREEING,
        continuing=forms("ni"),
        # `ne` alone denies nothing, as in `il ne boit que du thé`.
        supports=forms("ne n"),
        supported=forms("plus personne guère nul"),
        cancelling=forms("seulement"),
        idioms=forms("(un|le|les|des|ses|premier|premiers|faux|ou|pourquoi)_pas ou_non"),
        implying=forms("manque(|nt) incapable refus(e|é) cess(e|é) échou(e|é) peine"),
        by_clause=True,
    ),
    numbers=Numbers(
        multipliers=valued(
            "12 douzaine(|s); 1000 mille; 1000000 million(|s); 1000000000 milliard(|s)"
        ),
        decimal_mark=",",
        spelt_in="fr",
        also_articles=_ARTICLES,
        vague_alone=forms("uns unes milles millions milliards cents"),
        idioms=forms("pour_cent (tout|à|de|est|flambant)_neuf"),
        unstated=forms("premier(|s) première(|s)"),
        and_a_half=forms("et_demi(|e)"),
        endings=forms(f"{ORDINAL} (e|er|re|ère|ème)(|s)"),
    ),
    units=units(_UNITS, one_of="un une par chaque", also_words="ma"),
    calendar=calendar(
        "janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre,"
        " décembre"
    ),
    names=Names(by_capitals=True),
    grammar=_GRAMMAR,
    voice=Voice.of(_GRAMMAR, verbs=_BE, agent_markers=forms("par")),
    opposites=opposed_by("in im dé dés"),
    elided=forms("l d n s c j m t qu jusqu lorsqu puisqu"),
)
