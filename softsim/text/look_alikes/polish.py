"""Polish look-alikes."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    # Nominative, accusative, dative, the ending of a verb in the past, and of a participle.
    "who": "lekarz/lekarza/lekarzowi//y|nauczycielka/nauczycielkę/nauczycielce/a/a"
    "|sąsiad/sąsiada/sąsiadowi//y|kierowca/kierowcę/kierowcy//y|prawnik/prawnika/prawnikowi//y"
    "|pielęgniarka/pielęgniarkę/pielęgniarce/a/a|dyrektor/dyrektora/dyrektorowi//y"
    "|studentka/studentkę/studentce/a/a",
    # The same five, and the genitive.
    "name": "Maria/Marię/Marii/a/a/Marii|Laura/Laurę/Laurze/a/a/Laury|Diana/Dianę/Dianie/a/a/Diany"
    "|Piotr/Piotra/Piotrowi//y/Piotra|Marek/Marka/Markowi//y/Marka"
    "|Wiktor/Wiktora/Wiktorowi//y/Wiktora",
    "verb": "zaprosił/zaproszon|skrytykował/skrytykowan|zatrudnił/zatrudnion|rozpoznał/rozpoznan"
    "|obudził/obudzon|poparł/popart",
    "beast": "pies/psa|kot/kota|lis/lisa|wilk/wilka|koza/kozę|koń/konia",
    "doing": "goni|gryzie|obwąchuje|straszy",
    "thing": "książkę|klucz|lampę|rower|aparat|mapę",
    "city": "Berlina|Paryża|Londynu|Madrytu|Pragi",
    "when": "wczoraj|w poniedziałek|w zeszłym tygodniu|po obiedzie|wieczorem",
    "more": "zarabia więcej/zarabia mniej|biega szybciej/biega wolniej"
    "|pracuje dłużej/pracuje krócej|wstaje wcześniej/wstaje później",
    "cause": "stres/stresu|bezsenność/bezsenności|bieda/biedy|choroba/choroby"
    "|bezrobocie/bezrobocia",
    "drink": "kawy/kawę|mleka/mleko|piwa/piwo|herbaty/herbatę",
    "count": "5/pięć|7/siedem|9/dziewięć|12/dwanaście|20/dwadzieścia|30/trzydzieści"
    "|40/czterdzieści",
    "big": "250/dwieście pięćdziesiąt|1500/tysiąc pięćset|86/osiemdziesiąt sześć|45 000/45 tysięcy"
    "|720/siedemset dwadzieścia",
    "weight": "2,5/2500|0,75/750|1,2/1200|4,8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} {verb}{who.3} {when} {who2.1}
= {who2} został{who2.3} {when} {verb.1}{who2.4} przez {who.1}
= {when} {who} {verb}{who.3} {who2.1}
= {who2.1} {verb}{who.3} {when} {who}
! {who2} {verb}{who2.3} {when} {who.1}
! {who} został{who.3} {when} {verb.1}{who.4} przez {who2.1}
! {who.1} {verb}{who2.3} {when} {who2}

{name} {verb}{name.3} {name2.1}
= {name2.1} {verb}{name.3} {name}
= {name2} został{name2.3} {verb.1}{name2.4} przez {name.1}
! {name2} {verb}{name2.3} {name.1}
! {name} nie {verb}{name.3} {name2.5}

{beast} {doing} {beast2.1} w ogrodzie
= {beast2.1} {doing} w ogrodzie {beast}
= w ogrodzie {beast} {doing} {beast2.1}
! {beast2} {doing} {beast.1} w ogrodzie
! {beast.1} {doing} w ogrodzie {beast2}

{name} dał{name.3} {name2.2} {thing}
= {name2.2} {thing} dał{name.3} {name}
= {name2} dostał{name2.3} {thing} od {name.5}
! {name2} dał{name2.3} {name.2} {thing}
! {name} dostał{name.3} {thing} od {name2.5}

pociąg jedzie z {city} do {city2}
= pociąg jedzie do {city2} z {city}
= z {city} pociąg kursuje do {city2}
! pociąg jedzie z {city2} do {city}
! pociąg jedzie do {city} z {city2}

{who} {more} niż {who2}
= {who2} {more.1} niż {who}
! {who2} {more} niż {who}
! {who} {more.1} niż {who2}

{cause} często prowadzi do {cause2.1}
= {cause} jest częstą przyczyną {cause2.1}
= {cause2} bywa skutkiem {cause.1}
! {cause2} często prowadzi do {cause.1}
! {cause} bywa skutkiem {cause2.1}

{name} i {name2} kupują {thing}, {thing2} i {thing3}
= {name2} i {name} kupują {thing}, {thing2} i {thing3}
= {name} i {name2} kupują {thing3}, {thing} oraz {thing2}
! {name} i {name2} sprzedają {thing}, {thing2} i {thing3}

{who} zamówił{who.3} {when} {count} krzeseł
= {who} zamówił{who.3} {when} {count.1} krzeseł
= {when} {who} złożył{who.3} zamówienie na {count} krzeseł
! {who} zamówił{who.3} {when} {count2} krzeseł
! {who} zamówił{who.3} {when} {count2.1} krzeseł

mieszka tu {big} osób
= mieszka tu {big.1} osób
= to miejsce liczy {big} mieszkańców
! mieszka tu {big2} osób
! mieszka tu {big2.1} osób

paczka waży {weight} kg
= paczka waży {weight.1} gramów
= waga przesyłki wynosi {weight} kilograma
! paczka waży {weight2} kg
! waga przesyłki wynosi {weight2} kilograma

muzeum otwarto w {year} roku
= otwarcie muzeum odbyło się w {year} r
= w {year} roku zostało otwarte muzeum
! muzeum otwarto w {year2} roku
! otwarcie muzeum odbyło się w {year2} r

{who} nie przybył{who.3} {when} na zebranie
= {when} {who} nie uczestniczył{who.3} w spotkaniu
= {who} był{who.3} {when} nieobecn{who.4} na zebraniu
! {who} przybył{who.3} {when} na zebranie
! {when} {who} uczestniczył{who.3} w spotkaniu

nikt nie widział {when} {name.5}
= {name.5} nie widział {when} nikt
= {when} żaden człowiek nie widział {name.5}
! ktoś widział {when} {name.1}
! {name} nikogo {when} nie widział{name.3}

{name} nigdy nie pije {drink}
= {name} w ogóle nie pija {drink}
= {drink} {name} nie pije nigdy
! {name} pije {drink.1}
! {name} zawsze pije {drink.1}

{who} ma oddać {who2.2} {count} euro długu
= {who2.2} {who} ma oddać {count.1} euro długu
= {who} musi zwrócić {who2.2} {count} euro
! {who2} ma oddać {who.2} {count} euro długu
! {who} ma oddać {who2.2} {count2} euro długu
"""
_OWN = """
W lodówce nie ma masła
= W lodówce brakuje masła
= Masła w lodówce nie ma
! W lodówce jest masło

Sklep przyjmuje zwroty
= W sklepie można oddać towar
! Sklep nie przyjmuje zwrotów
! W sklepie nie można oddać towaru

Kierownik nic nie wiedział o awarii
= O usterce szef nie miał żadnego pojęcia
! Kierownik wiedział o awarii

Wszedł na koncert bez biletu
= Dostał się na koncert, choć nie miał biletu
! Wszedł na koncert z biletem

Rząd podniósł podatki
= Podatki zostały zwiększone przez rząd
! Rząd nie podniósł podatków
! Rząd obniżył podatki

Jak zablokować kartę?
= W jaki sposób mogę zastrzec kartę?
! Jak odblokować kartę?

Nie lubię ani zimy, ani jesieni
= Nie przepadam za jesienią ani za zimą
= Ani jesieni, ani zimy nie lubię
! Lubię i zimę, i jesień

Dwa psy biegną po śniegu
= Po śniegu biegną 2 psy
! Trzy psy biegną po śniegu
! Po śniegu biegną cztery psy

Stadion kosztował 5 milionów złotych
= Na budowę stadionu wydano pięć milionów złotych
! Stadion kosztował 50 milionów złotych

Umowa obowiązuje przez dwa lata
= Kontrakt jest ważny 24 miesiące
! Umowa obowiązuje przez dwa miesiące
! Umowa obowiązuje przez cztery lata

Płace wzrosły o 8,2 procent
= Wynagrodzenia poszły w górę o 8,2%
! Płace wzrosły o 2,8 procent
! Płace spadły o 8,2 procent

Pies szczeka, bo dziecko płacze
= Ponieważ dziecko płacze, pies szczeka
= Pies szczeka z powodu płaczu dziecka
! Dziecko płacze, bo pies szczeka

Norwegia dostarcza gaz Danii
= Dania otrzymuje gaz z Norwegii
! Dania dostarcza gaz Norwegii

Fontanna stoi przed pomnikiem
= Przed pomnikiem stoi fontanna
! Pomnik stoi przed fontanną

Trener pochwalił bramkarza
= Bramkarz usłyszał pochwałę od trenera
! Bramkarz pochwalił trenera

Kobieta podlewa kwiaty
= Jakaś pani podlewa rośliny
! Kobieta nie podlewa kwiatów

Ten film jest nudny
= Ten film nie jest ciekawy
! Ten film jest ciekawy

Kasia tańczy z Tomkiem
= Tomek tańczy z Kasią
= Kasia i Tomek tańczą razem
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL, _OWN)
