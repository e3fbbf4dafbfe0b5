"""Dutch look-alikes."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    "who": "de dokter|de lerares|de buurman|de chauffeur|de advocaat|de verpleegster|de directeur"
    "|de student",
    "name": "Maria|Laura|Diana|Peter|Mark|Victor",
    "verb": "uitgenodigd|bekritiseerd|aangenomen|herkend|gewekt|gesteund",
    "beast": "de hond|de kat|de vos|de wolf|de geit|het paard",
    "doing": "achtervolgt/achtervolgd|bijt/gebeten|besnuffelt/besnuffeld|verschrikt/verschrikt",
    "thing": "een boek|een sleutel|een lamp|een fiets|een camera|een kaart",
    "city": "Berlijn|Parijs|Londen|Madrid|Praag",
    "when": "gisteren|op maandag|vorige week|na de lunch|in de avond",
    "more": "verdient meer/verdient minder|rent sneller/rent langzamer|werkt langer/werkt korter"
    "|staat vroeger op/staat later op",
    "cause": "stress|slapeloosheid|armoede|ziekte|werkloosheid",
    "drink": "koffie|melk|bier|thee",
    "count": "5/vijf|7/zeven|9/negen|12/twaalf|20/twintig|30/dertig|40/veertig",
    "big": "250/tweehonderdvijftig|1.500/1500|86/zesentachtig|45.000/45 duizend"
    "|720/zevenhonderdtwintig",
    "weight": "2,5/2500|0,75/750|1,2/1200|4,8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} heeft {when} {who2} {verb}
= {who2} werd {when} door {who} {verb}
= {when} heeft {who} {who2} {verb}
= {when} is {who2} {verb} door {who}
! {who2} heeft {when} {who} {verb}
! {who} werd {when} door {who2} {verb}
! {when} heeft {who2} {who} {verb}

{name} heeft {name2} {verb}
= {name2} is door {name} {verb}
= het was {name} die {name2} heeft {verb}
! {name2} heeft {name} {verb}
! {name} heeft {name2} niet {verb}

{beast} {doing} {beast2} in de tuin
= {beast2} wordt in de tuin door {beast} {doing.1}
= in de tuin {doing} {beast} {beast2}
! {beast2} {doing} {beast} in de tuin
! in de tuin {doing} {beast2} {beast}

{name} gaf {name2} {thing}
= {name} gaf {thing} aan {name2}
= {name2} kreeg {thing} van {name}
! {name2} gaf {name} {thing}
! {name} kreeg {thing} van {name2}

de trein rijdt van {city} naar {city2}
= de trein rijdt naar {city2} vanuit {city}
= vanuit {city} gaat de trein naar {city2}
! de trein rijdt van {city2} naar {city}
! de trein rijdt naar {city} vanuit {city2}

{who} {more} dan {who2}
= {who2} {more.1} dan {who}
! {who2} {more} dan {who}
! {who} {more.1} dan {who2}

{cause} leidt vaak tot {cause2}
= {cause} is een veelvoorkomende oorzaak van {cause2}
= {cause2} wordt vaak veroorzaakt door {cause}
! {cause2} leidt vaak tot {cause}
! {cause} wordt vaak veroorzaakt door {cause2}

{name} en {name2} kochten {thing}, {thing2} en {thing3}
= {name2} en {name} kochten {thing}, {thing2} en {thing3}
= {name} en {name2} kochten {thing3}, {thing} en {thing2}
! noch {name} noch {name2} kocht {thing}, {thing2} of {thing3}

{who} bestelde {when} {count} stoelen
= {who} bestelde {when} {count.1} stoelen
= {when} heeft {who} {count} stoelen besteld
! {who} bestelde {when} {count2} stoelen
! {who} bestelde {when} {count2.1} stoelen

hier wonen {big} mensen
= hier wonen {big.1} mensen
= deze plaats telt {big} inwoners
! hier wonen {big2} mensen
! hier wonen {big2.1} mensen

het pakket weegt {weight} kg
= het pakket weegt {weight.1} gram
= het gewicht van het pakje is {weight} kilo
! het pakket weegt {weight2} kg
! het gewicht van het pakje is {weight2} kilo

het museum werd in {year} geopend
= in {year} opende het museum zijn deuren
= in {year} werd het museum geopend
! het museum werd in {year2} geopend
! in {year2} opende het museum zijn deuren

{who} kwam {when} niet naar de vergadering
= {when} verscheen {who} niet op het overleg
= {who} ontbrak {when} op de vergadering
! {who} kwam {when} naar de vergadering
! {when} verscheen {who} op het overleg

niemand heeft {name} {when} gezien
= {name} is {when} door niemand gezien
= {when} heeft geen mens {name} gezien
! iemand heeft {name} {when} gezien
! {name} heeft {when} niemand gezien

{name} drinkt nooit {drink}
= {name} drinkt helemaal geen {drink}
= {drink} drinkt {name} nooit
! {name} drinkt {drink}
! {name} drinkt altijd {drink}

{who} is {who2} {count} euro schuldig
= {who} is {count.1} euro schuldig aan {who2}
= {who} moet {count} euro aan {who2} terugbetalen
! {who2} is {who} {count} euro schuldig
! {who} is {who2} {count2} euro schuldig
"""
_OWN = """
Mijn pakje is nog niet aangekomen
= Ik heb mijn zending nog niet ontvangen
! Mijn pakje is aangekomen
! Ik heb mijn zending al ontvangen

Er zit suiker in deze saus
= Deze saus bevat suiker
! Er zit geen suiker in deze saus
! Deze saus bevat geen suiker

De minister wil niet aftreden
= De minister weigert op te stappen
= Aftreden wil de minister niet
! De minister wil aftreden

Hij fietst zonder helm naar school
= Hij rijdt op de fiets naar school en draagt geen helm
! Hij fietst met een helm naar school

Je mag hier parkeren
= Parkeren is hier toegestaan
! Je mag hier niet parkeren
! Parkeren is hier verboden

Ik kan mijn bril nergens vinden
= Mijn bril is nergens te vinden
! Ik kan mijn bril overal vinden

De brand heeft niets beschadigd
= Door het vuur is er geen schade ontstaan
! De brand heeft alles beschadigd

Drie vrouwen zitten op een bankje
= Op een bankje zitten 3 vrouwen
! Twee vrouwen zitten op een bankje
! Op een bankje zitten vier vrouwen

De dijk kostte 8 miljoen euro
= Voor de dijk is acht miljoen euro betaald
! De dijk kostte 80 miljoen euro

De cursus duurt zes weken
= De opleiding neemt 6 weken in beslag
! De cursus duurt zes maanden
! De cursus duurt tien weken

De rente daalde naar 1,75 procent
= De rente ging omlaag naar 1,75%
! De rente daalde naar 1,25 procent
! De rente steeg naar 1,75 procent

Ze huilt omdat hij vertrekt
= Omdat hij vertrekt, huilt ze
= Zijn vertrek maakt haar aan het huilen
! Hij vertrekt omdat ze huilt

De bank neemt de verzekeraar over
= De verzekeraar wordt door de bank overgenomen
! De verzekeraar neemt de bank over

De schuur staat achter de molen
= Achter de molen staat de schuur
! De molen staat achter de schuur

Hoe wissel ik dollars om in euro's?
= Hoe kan ik euro's krijgen voor mijn dollars?
! Hoe wissel ik euro's om in dollars?

Een jongen springt in het zwembad
= Een knul neemt een sprong in het zwembad
! Een jongen springt niet in het zwembad

De soep is te heet
= De soep is te warm
! De soep is te koud

Sanne lijkt op Femke
= Femke lijkt op Sanne
= Sanne en Femke lijken op elkaar
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL, _OWN)
