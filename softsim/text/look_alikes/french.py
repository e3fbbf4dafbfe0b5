"""French look-alikes."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    # Alone, after `à`, and the ending of a participle.
    "who": "le médecin/au médecin/|l'enseignante/à l'enseignante/e|le voisin/au voisin/"
    "|le chauffeur/au chauffeur/|l'avocat/à l'avocat/|l'infirmière/à l'infirmière/e"
    "|le directeur/au directeur/|l'étudiante/à l'étudiante/e",
    "name": "Marie/e|Laura/e|Diane/e|Pierre/|Marc/|Victor/",
    "verb": "invité|critiqué|embauché|reconnu|réveillé|soutenu",
    "beast": "le chien/|le chat/|le renard/|le loup/|la chèvre/e|le cheval/",
    "doing": "poursuit/poursuivi|mord/mordu|renifle/reniflé|effraie/effrayé",
    "thing": "un livre|une clé|une lampe|un vélo|un appareil photo|une carte",
    "city": "Berlin|Paris|Londres|Madrid|Prague",
    "when": "hier|lundi|la semaine dernière|après le déjeuner|dans la soirée",
    "more": "gagne plus/gagne moins|court plus vite/court plus lentement"
    "|travaille plus longtemps/travaille moins longtemps|se lève plus tôt/se lève plus tard",
    "cause": "le stress/au stress/du stress|l'insomnie/à l'insomnie/de l'insomnie"
    "|la pauvreté/à la pauvreté/de la pauvreté|la maladie/à la maladie/de la maladie"
    "|le chômage/au chômage/du chômage",
    "drink": "café/du|lait/du|bière/de la|thé/du",
    "count": "5/cinq|7/sept|9/neuf|12/douze|20/vingt|30/trente|40/quarante",
    "big": "250/deux cent cinquante|1 500/mille cinq cents|86/quatre-vingt-six"
    "|45 000/quarante-cinq mille|720/sept cent vingt",
    "weight": "2,5/2500|0,75/750|1,2/1200|4,8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} a {verb} {who2} {when}
= {who2} a été {verb}{who2.2} par {who} {when}
= {when}, {who} a {verb} {who2}
= c'est {who2} que {who} a {verb}{who2.2} {when}
! {who2} a {verb} {who} {when}
! {who} a été {verb}{who.2} par {who2} {when}
! {when}, {who2} a {verb} {who}

{name} a {verb} {name2}
= {name2} a été {verb}{name2.1} par {name}
= c'est {name} qui a {verb} {name2}
! {name2} a {verb} {name}
! {name} n'a pas {verb} {name2}

{beast} {doing} {beast2} dans le jardin
= {beast2} est {doing.1}{beast2.1} par {beast} dans le jardin
= dans le jardin, {beast} {doing} {beast2}
! {beast2} {doing} {beast} dans le jardin
! dans le jardin, {beast2} {doing} {beast}

{name} a donné {thing} à {name2}
= {name} a remis à {name2} {thing}
= {name2} a reçu {thing} de la part de {name}
! {name2} a donné {thing} à {name}
! {name} a reçu {thing} de la part de {name2}

le train va de {city} à {city2}
= le train va à {city2} depuis {city}
= le train part de {city} en direction de {city2}
! le train va de {city2} à {city}
! le train va à {city} depuis {city2}

{who} {more} que {who2}
= {who2} {more.1} que {who}
! {who2} {more} que {who}
! {who} {more.1} que {who2}

{cause} mène souvent {cause2.1}
= {cause} est une cause fréquente {cause2.2}
= {cause2} résulte souvent {cause.2}
! {cause2} mène souvent {cause.1}
! {cause} résulte souvent {cause2.2}

{name} et {name2} ont acheté {thing}, {thing2} et {thing3}
= {name2} et {name} ont acheté {thing}, {thing2} et {thing3}
= {name} et {name2} ont acheté {thing3}, {thing} et {thing2}
! ni {name} ni {name2} n'ont acheté {thing}, {thing2} ou {thing3}

{who} a commandé {count} chaises {when}
= {who} a commandé {count.1} chaises {when}
= {when}, {who} a passé commande de {count} chaises
! {who} a commandé {count2} chaises {when}
! {who} a commandé {count2.1} chaises {when}

{big} personnes vivent ici
= {big.1} personnes vivent ici
= cet endroit compte {big} habitants
! {big2} personnes vivent ici
! {big2.1} personnes vivent ici

le colis pèse {weight} kg
= le colis pèse {weight.1} grammes
= le poids du paquet est de {weight} kg
! le colis pèse {weight2} kg
! le poids du paquet est de {weight2} kg

le musée a ouvert en {year}
= l'inauguration du musée a eu lieu en {year}
= en {year}, le musée a ouvert
! le musée a ouvert en {year2}
! l'inauguration du musée a eu lieu en {year2}

{who} n'est pas venu{who.2} à la réunion {when}
= {when}, {who} n'a pas assisté à la réunion
= {who} était absent{who.2} de la réunion {when}
! {who} est venu{who.2} à la réunion {when}
! {when}, {who} a assisté à la réunion

personne n'a vu {name} {when}
= {name} n'a été vu{name.1} par personne {when}
= {when}, nul n'a aperçu {name}
! quelqu'un a vu {name} {when}
! {name} n'a vu personne {when}

{name} ne boit jamais de {drink}
= {name} ne boit pas du tout de {drink}
= jamais {name} ne prend de {drink}
! {name} boit {drink.1} {drink}
! {name} boit toujours {drink.1} {drink}

{who} doit {count} euros {who2.1}
= {who} doit {who2.1} {count.1} euros
= {who} doit rembourser {count} euros {who2.1}
! {who2} doit {count} euros {who.1}
! {who} doit {count2} euros {who2.1}
"""
_OWN = """
L'usine ne produit plus d'acier
= L'usine a cessé de fabriquer de l'acier
= On ne fabrique plus d'acier dans l'usine
! L'usine produit encore de l'acier

Il y a un ascenseur dans l'immeuble
= Le bâtiment dispose d'un ascenseur
! Il n'y a pas d'ascenseur dans l'immeuble
! Le bâtiment ne dispose d'aucun ascenseur

Je n'ai rien compris au cours
= La leçon, je n'y ai rien compris
! J'ai tout compris au cours

Il a signé le contrat sans le lire
= Il a signé le contrat, mais ne l'a pas lu
! Il a signé le contrat après l'avoir lu

Le maire soutient le projet
= Le projet a l'appui du maire
! Le maire ne soutient pas le projet
! Le maire combat le projet

Comment allumer le chauffage?
= Comment mettre le chauffage en marche?
! Comment éteindre le chauffage?

Elle ne mange que des légumes
= Elle mange uniquement des légumes
= Les légumes sont sa seule nourriture
! Elle ne mange pas de légumes

Trois oiseaux sont perchés sur un fil
= Sur un fil sont posés 3 oiseaux
! Deux oiseaux sont perchés sur un fil
! Sur un fil sont posés huit oiseaux

Le tableau s'est vendu 2 millions d'euros
= La toile est partie pour deux millions d'euros
! Le tableau s'est vendu 12 millions d'euros

La garantie dure trois ans
= Le produit est garanti 36 mois
! La garantie dure trois mois
! La garantie dure cinq ans

Le chômage a baissé de 0,4 point
= Le chômage a reculé de 0,4 point
! Le chômage a baissé de 1,4 point
! Le chômage a augmenté de 0,4 point

Il boit parce qu'elle est partie
= Comme elle est partie, il boit
= C'est à cause de son départ à elle qu'il boit
! Elle est partie parce qu'il boit

Lyon a battu Marseille
= Marseille s'est incliné face à Lyon
! Marseille a battu Lyon

Le miroir est au-dessus de l'étagère
= Au-dessus de l'étagère se trouve le miroir
! L'étagère est au-dessus du miroir

Le client a insulté le serveur
= Le serveur s'est fait injurier par le client
! Le serveur a insulté le client

Une femme épluche une pomme de terre
= Une dame est en train de peler une patate
! Une femme n'épluche pas de pomme de terre

Cette valise est lourde
= Ce bagage pèse beaucoup
! Cette valise est légère

Camille a épousé Julien en avril
= Julien a épousé Camille en avril
= Camille et Julien se sont mariés en avril
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL, _OWN)
