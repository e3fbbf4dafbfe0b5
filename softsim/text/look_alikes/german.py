"""German look-alikes."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    # Nominative, accusative, dative.
    "who": "der Arzt/den Arzt/dem Arzt|die Lehrerin/die Lehrerin/der Lehrerin"
    "|der Nachbar/den Nachbarn/dem Nachbarn|der Fahrer/den Fahrer/dem Fahrer"
    "|der Anwalt/den Anwalt/dem Anwalt|der Pfleger/den Pfleger/dem Pfleger"
    "|der Direktor/den Direktor/dem Direktor|der Student/den Studenten/dem Studenten",
    "name": "Maria|Laura|Diana|Peter|Mark|Viktor",
    "verb": "eingeladen|kritisiert|eingestellt|erkannt|geweckt|unterstützt",
    "beast": "der Hund/den Hund/dem Hund|die Katze/die Katze/der Katze"
    "|der Fuchs/den Fuchs/dem Fuchs|der Wolf/den Wolf/dem Wolf|die Ziege/die Ziege/der Ziege"
    "|der Gaul/den Gaul/dem Gaul",
    "doing": "jagt/gejagt|beißt/gebissen|beschnuppert/beschnuppert|erschreckt/erschreckt",
    "thing": "ein Buch|einen Schlüssel|eine Lampe|ein Fahrrad|eine Kamera|eine Karte",
    "city": "Berlin|Paris|London|Madrid|Prag",
    "when": "gestern|am Montag|letzte Woche|nach dem Mittagessen|am Abend",
    "more": "verdient mehr/verdient weniger|läuft schneller/läuft langsamer"
    "|arbeitet länger/arbeitet kürzer|steht früher auf/steht später auf",
    "cause": "Stress|Schlaflosigkeit|Armut|Krankheit|Arbeitslosigkeit",
    "drink": "Kaffee/keinen|Milch/keine|Bier/kein|Tee/keinen",
    "count": "5/fünf|7/sieben|9/neun|12/zwölf|20/zwanzig|30/dreißig|40/vierzig",
    "big": "250/zweihundertfünfzig|1.500/1500|86/sechsundachtzig|45.000/fünfundvierzigtausend"
    "|720/siebenhundertzwanzig",
    "weight": "2,5/2500|0,75/750|1,2/1200|4,8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} hat {when} {who2.1} {verb}
= {who2} wurde {when} von {who.2} {verb}
= {when} hat {who} {who2.1} {verb}
= {who2.1} hat {when} {who} {verb}
! {who2} hat {when} {who.1} {verb}
! {who} wurde {when} von {who2.2} {verb}
! {who.1} hat {when} {who2} {verb}

{name} hat {name2} {verb}
= {name2} wurde von {name} {verb}
= von {name} wurde {name2} {verb}
! {name2} hat {name} {verb}
! {name} hat {name2} nicht {verb}

{beast} {doing} {beast2.1} im Garten
= {beast2} wird im Garten von {beast.2} {doing.1}
= im Garten {doing} {beast} {beast2.1}
! {beast2} {doing} {beast.1} im Garten
! im Garten {doing} {beast2} {beast.1}

{name} gab {name2} {thing}
= {name} hat {name2} {thing} gegeben
= {name2} bekam {thing} von {name}
! {name2} gab {name} {thing}
! {name} bekam {thing} von {name2}

der Zug fährt von {city} nach {city2}
= nach {city2} fährt der Zug von {city} aus
= von {city} geht die Bahn nach {city2}
! der Zug fährt von {city2} nach {city}
! von {city2} geht die Bahn nach {city}

{who} {more} als {who2}
= {who2} {more.1} als {who}
! {who2} {more} als {who}
! {who} {more.1} als {who2}

{cause} führt oft zu {cause2}
= {cause} ist eine häufige Ursache von {cause2}
= {cause2} wird oft durch {cause} verursacht
! {cause2} führt oft zu {cause}
! {cause} wird oft durch {cause2} verursacht

{name} und {name2} kauften {thing}, {thing2} und {thing3}
= {name2} und {name} kauften {thing}, {thing2} und {thing3}
= {name} und {name2} kauften {thing3}, {thing} und {thing2}
! {name} und {name2} kauften weder {thing} noch {thing2} noch {thing3}

{who} bestellte {when} {count} Stühle
= {who} bestellte {when} {count.1} Stühle
= {when} hat {who} {count} Stühle bestellt
! {who} bestellte {when} {count2} Stühle
! {who} bestellte {when} {count2.1} Stühle

hier leben {big} Menschen
= hier leben {big.1} Menschen
= dieser Ort hat {big} Einwohner
! hier leben {big2} Menschen
! hier leben {big2.1} Menschen

das Paket wiegt {weight} kg
= das Paket wiegt {weight.1} Gramm
= das Gewicht des Pakets beträgt {weight} Kilogramm
! das Paket wiegt {weight2} kg
! das Gewicht des Pakets beträgt {weight2} kg

das Museum wurde {year} eröffnet
= im Jahr {year} öffnete das Museum seine Türen
= {year} wurde das Museum eröffnet
! das Museum wurde {year2} eröffnet
! im Jahr {year2} öffnete das Museum seine Türen

{who} kam {when} nicht zur Sitzung
= {when} erschien {who} nicht zur Besprechung
= {who} fehlte {when} bei der Sitzung
! {who} kam {when} zur Sitzung
! {when} erschien {who} zur Besprechung

niemand hat {name} {when} gesehen
= {name} wurde {when} von niemandem gesehen
= {when} hat keiner {name} gesehen
! jemand hat {name} {when} gesehen
! {name} hat {when} niemanden gesehen

{name} trinkt nie {drink}
= {name} trinkt überhaupt {drink.1} {drink}
= {drink} trinkt {name} niemals
! {name} trinkt {drink}
! {name} trinkt immer {drink}

{who} schuldet {who2.2} {count} Euro
= {who2.2} schuldet {who} {count.1} Euro
= {who} muss {who2.2} {count} Euro zurückzahlen
! {who2} schuldet {who.2} {count} Euro
! {who} schuldet {who2.2} {count2} Euro
"""
_OWN = """
Der Aufzug funktioniert seit gestern nicht
= Seit gestern geht der Fahrstuhl nicht
= Der Aufzug ist seit gestern kaputt
! Der Aufzug funktioniert seit gestern

Wir haben noch freie Zimmer
= Bei uns sind noch Zimmer frei
! Wir haben keine freien Zimmer mehr
! Bei uns ist kein Zimmer frei

Die Polizei fand keine Spuren am Tatort
= Am Tatort wurden von der Polizei keinerlei Spuren entdeckt
! Die Polizei fand Spuren am Tatort

Ich möchte einen Salat ohne Zwiebeln
= Für mich bitte einen Salat, aber keine Zwiebeln
! Ich möchte einen Salat mit Zwiebeln

Das Gericht hat den Antrag genehmigt
= Dem Antrag wurde vom Gericht stattgegeben
! Das Gericht hat den Antrag nicht genehmigt
! Das Gericht hat den Antrag abgelehnt

Warum kann ich mich nicht anmelden?
= Weshalb klappt meine Anmeldung nicht?
! Warum kann ich mich nicht abmelden?

Er hat von dem Plan nichts gewusst
= Der Plan war ihm nicht bekannt
= Von dem Plan wusste er nichts
! Er hat von dem Plan gewusst

Zwei Kinder spielen am Strand
= Am Strand spielen 2 Kinder
! Drei Kinder spielen am Strand
! Am Strand spielen vier Kinder

Der Konzern investiert 3 Millionen Euro in das Werk
= In die Fabrik steckt das Unternehmen drei Millionen Euro
! Der Konzern investiert 3 Milliarden Euro in das Werk

Der Laden schließt um 18 Uhr
= Um 18:00 macht das Geschäft zu
! Der Laden schließt um 20 Uhr
! Der Laden öffnet um 18 Uhr

Die Mieten stiegen um 4,5 Prozent
= Die Mieten legten um 4,5 % zu
! Die Mieten stiegen um 5,4 Prozent
! Die Mieten sanken um 4,5 Prozent

Die Straße ist gesperrt, weil die Brücke repariert wird
= Weil die Brücke repariert wird, ist die Straße gesperrt
= Wegen Reparaturen an der Brücke ist die Straße zu
! Die Brücke wird repariert, weil die Straße gesperrt ist

Spanien besiegte Italien im Finale
= Im Endspiel unterlag Italien gegen Spanien
! Italien besiegte Spanien im Finale

Die Tasse steht auf dem Karton
= Auf dem Karton steht die Tasse
! Der Karton steht auf der Tasse

Sie übersetzt Romane aus dem Polnischen ins Englische
= Sie überträgt polnische Romane ins Englische
! Sie übersetzt Romane aus dem Englischen ins Polnische

Ein Mann schneidet eine Gurke in Scheiben
= Eine Gurke wird von einem Mann in Scheiben geschnitten
! Ein Mann schneidet keine Gurke in Scheiben

Die Prüfung war leicht
= Der Test war einfach
! Die Prüfung war schwer

Jonas hat Emma im Mai geheiratet
= Emma hat Jonas im Mai geheiratet
= Im Mai feierten Emma und Jonas ihre Hochzeit
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL, _OWN)
