"""Italian look-alikes."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    # Alone, after `da`, the ending of a participle, after `a`, and after `di`.
    "who": "il medico/dal medico/o/al medico/del medico"
    "|la maestra/dalla maestra/a/alla maestra/della maestra"
    "|il vicino/dal vicino/o/al vicino/del vicino"
    "|l'autista/dall'autista/o/all'autista/dell'autista"
    "|l'avvocato/dall'avvocato/o/all'avvocato/dell'avvocato"
    "|l'infermiera/dall'infermiera/a/all'infermiera/dell'infermiera"
    "|il direttore/dal direttore/o/al direttore/del direttore"
    "|lo studente/dallo studente/o/allo studente/dello studente",
    "name": "Maria/a|Laura/a|Diana/a|Pietro/o|Marco/o|Vittorio/o",
    "verb": "invitat|criticat|assunt|riconosciut|svegliat|sostenut",
    "beast": "il cane/dal cane/o|il gatto/dal gatto/o|la volpe/dalla volpe/a|il lupo/dal lupo/o"
    "|la capra/dalla capra/a|il cavallo/dal cavallo/o",
    "doing": "insegue/inseguit|morde/mors|annusa/annusat|spaventa/spaventat",
    "thing": "un libro|una chiave|una lampada|una bicicletta|una fotocamera|una mappa",
    "city": "Berlino|Parigi|Londra|Madrid|Praga",
    "when": "ieri|lunedì|la settimana scorsa|dopo pranzo|in serata",
    "more": "guadagna più/guadagna meno|corre più veloce/corre più piano"
    "|lavora più a lungo/lavora meno a lungo|si alza prima/si alza più tardi",
    "cause": "lo stress/allo stress/dallo stress|l'insonnia/all'insonnia/dall'insonnia"
    "|la povertà/alla povertà/dalla povertà|la malattia/alla malattia/dalla malattia"
    "|la disoccupazione/alla disoccupazione/dalla disoccupazione",
    "drink": "caffè|latte|birra|tè",
    "count": "5/cinque|7/sette|9/nove|12/dodici|20/venti|30/trenta|40/quaranta",
    "big": "250/duecentocinquanta|1.500/millecinquecento|86/ottantasei|45.000/45 mila"
    "|720/settecentoventi",
    "weight": "2,5/2500|0,75/750|1,2/1200|4,8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} ha {verb}o {who2} {when}
= {who2} è stat{who2.2} {verb}{who2.2} {who.1} {when}
= {when} {who} ha {verb}o {who2}
= {who2} l'ha {verb}{who2.2} {who} {when}
! {who2} ha {verb}o {who} {when}
! {who} è stat{who.2} {verb}{who.2} {who2.1} {when}
! {when} {who2} ha {verb}o {who}

{name} ha {verb}o {name2}
= {name2} è stat{name2.1} {verb}{name2.1} da {name}
= è {name} che ha {verb}o {name2}
! {name2} ha {verb}o {name}
! {name} non ha {verb}o {name2}

{beast} {doing} {beast2} in giardino
= {beast2} viene {doing.1}{beast2.2} {beast.1} in giardino
= in giardino {beast} {doing} {beast2}
! {beast2} {doing} {beast} in giardino
! in giardino {beast2} {doing} {beast}

{name} ha dato {thing} a {name2}
= {name} ha consegnato a {name2} {thing}
= {name2} ha ricevuto {thing} da {name}
! {name2} ha dato {thing} a {name}
! {name} ha ricevuto {thing} da {name2}

il treno va da {city} a {city2}
= il treno va a {city2} da {city}
= il treno parte da {city} diretto a {city2}
! il treno va da {city2} a {city}
! il treno va a {city} da {city2}

{who} {more} {who2.4}
= {who2} {more.1} {who.4}
! {who2} {more} {who.4}
! {who} {more.1} {who2.4}

{cause} porta spesso {cause2.1}
= {cause} provoca di frequente {cause2}
= {cause2} deriva spesso {cause.2}
! {cause2} porta spesso {cause.1}
! {cause} deriva spesso {cause2.2}

{name} e {name2} hanno comprato {thing}, {thing2} e {thing3}
= {name2} e {name} hanno comprato {thing}, {thing2} e {thing3}
= {name} e {name2} hanno comprato {thing3}, {thing} e {thing2}
! né {name} né {name2} hanno comprato {thing}, {thing2} o {thing3}

{who} ha ordinato {count} sedie {when}
= {who} ha ordinato {count.1} sedie {when}
= {when} {who} ha fatto un ordine di {count} sedie
! {who} ha ordinato {count2} sedie {when}
! {who} ha ordinato {count2.1} sedie {when}

qui vivono {big} persone
= qui vivono {big.1} persone
= questo posto conta {big} abitanti
! qui vivono {big2} persone
! qui vivono {big2.1} persone

il pacco pesa {weight} kg
= il pacco pesa {weight.1} grammi
= il peso del pacco è di {weight} chili
! il pacco pesa {weight2} kg
! il peso del pacco è di {weight2} chili

il museo è stato inaugurato nel {year}
= nel {year} il museo ha aperto i battenti
= nel {year} è stato inaugurato il museo
! il museo è stato inaugurato nel {year2}
! nel {year2} il museo ha aperto i battenti

{who} non è venut{who.2} alla riunione {when}
= {when} {who} non ha partecipato all'incontro
= {who} era assente alla riunione {when}
! {who} è venut{who.2} alla riunione {when}
! {when} {who} ha partecipato all'incontro

nessuno ha visto {name} {when}
= {name} non è stat{name.1} vist{name.1} da nessuno {when}
= {when} {name} non l'ha vist{name.1} nessuno
! qualcuno ha visto {name} {when}
! {name} non ha visto nessuno {when}

{name} non beve mai {drink}
= {name} non beve affatto {drink}
= {name} non prende mai {drink}
! {name} beve {drink}
! {name} beve sempre {drink}

{who} deve {count} euro {who2.3}
= {who} deve {who2.3} {count.1} euro
= {who} deve restituire {count} euro {who2.3}
! {who2} deve {count} euro {who.3}
! {who} deve {count2} euro {who2.3}
"""
_OWN = """
Il volo non è stato cancellato
= Non hanno annullato il volo
= Non c'è stata nessuna cancellazione del volo
! Il volo è stato cancellato

Questa torta contiene noci
= In questo dolce ci sono delle noci
! Questa torta non contiene noci
! In questo dolce non ci sono noci

I ladri non hanno rubato niente
= Nulla è stato portato via dai ladri
! I ladri hanno rubato tutto

Guidava senza patente
= Era al volante e non aveva la patente
! Guidava con la patente

La giuria ha assolto l'imputato
= L'accusato è stato dichiarato innocente dai giurati
! La giuria non ha assolto l'imputato
! La giuria ha condannato l'imputato

Come posso alzare il volume?
= In che modo si aumenta il volume?
! Come posso abbassare il volume?

Non ho nemmeno aperto la lettera
= La lettera non l'ho neanche aperta
= Neppure ho aperto la lettera
! Ho anche aperto la lettera

Due cuochi preparano la pizza
= La pizza viene preparata da 2 cuochi
! Tre cuochi preparano la pizza
! La pizza viene preparata da otto cuochi

Il club ha speso 9 milioni per il portiere
= Il portiere è costato alla società nove milioni
! Il club ha speso 19 milioni per il portiere

La consegna richiede due settimane
= Per la spedizione servono 14 giorni
! La consegna richiede due giorni
! La consegna richiede tre settimane

La borsa ha perso il 2,6 per cento
= La borsa è scesa del 2,6%
! La borsa ha perso il 6,2 per cento
! La borsa ha guadagnato il 2,6 per cento

È nervoso perché fuma
= Siccome fuma, è nervoso
= Il fumo lo rende nervoso
! Fuma perché è nervoso

La Francia vende energia alla Svizzera
= La Svizzera compra energia dalla Francia
! La Svizzera vende energia alla Francia

La scatola è dentro la borsa
= Dentro la borsa c'è la scatola
! La borsa è dentro la scatola

Il nonno insegna gli scacchi al nipote
= Il nipote impara gli scacchi dal nonno
! Il nipote insegna gli scacchi al nonno

Un ragazzo sta suonando la chitarra
= Un giovane suona la chitarra
! Un ragazzo non sta suonando la chitarra

La strada è stretta
= La via è poco larga
! La strada è larga

Giulia ha litigato con Paolo
= Paolo ha litigato con Giulia
= Giulia e Paolo hanno avuto un litigio
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL, _OWN)
