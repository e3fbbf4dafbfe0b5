"""Spanish look-alikes."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    # As the subject, as the object, and the ending of a participle.
    "who": "el médico/al médico/o|la profesora/a la profesora/a|el vecino/al vecino/o"
    "|el conductor/al conductor/o|el abogado/al abogado/o|la enfermera/a la enfermera/a"
    "|el director/al director/o|la estudiante/a la estudiante/a",
    "name": "María/a|Laura/a|Diana/a|Pedro/o|Marcos/o|Víctor/o",
    "verb": "invitó/invitad|criticó/criticad|contrató/contratad|reconoció/reconocid"
    "|despertó/despertad|apoyó/apoyad",
    "beast": "el perro/al perro/o|el gato/al gato/o|el zorro/al zorro/o|el lobo/al lobo/o"
    "|la cabra/a la cabra/a|el caballo/al caballo/o",
    "doing": "persigue/perseguid|muerde/mordid|olfatea/olfatead|asusta/asustad",
    "thing": "un libro|una llave|una lámpara|una bicicleta|una cámara|un mapa",
    "city": "Berlín|París|Londres|Madrid|Praga",
    "when": "ayer|el lunes|la semana pasada|después del almuerzo|por la noche",
    "more": "gana más/gana menos|corre más rápido/corre más despacio"
    "|trabaja más tiempo/trabaja menos tiempo|se levanta más temprano/se levanta más tarde",
    "cause": "el estrés/al estrés|el insomnio/al insomnio|la pobreza/a la pobreza"
    "|la enfermedad/a la enfermedad|el desempleo/al desempleo",
    "drink": "café|leche|cerveza|té",
    "count": "5/cinco|7/siete|9/nueve|12/doce|20/veinte|30/treinta|40/cuarenta",
    "big": "250/doscientas cincuenta|1.500/mil quinientas|86/ochenta y seis|45.000/45 mil"
    "|720/setecientas veinte",
    "weight": "2,5/2500|0,75/750|1,2/1200|4,8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} {verb} {who2.1} {when}
= {who2} fue {verb.1}{who2.2} por {who} {when}
= {when}, {who} {verb} {who2.1}
= {who2.1} l{who2.2} {verb} {who} {when}
! {who2} {verb} {who.1} {when}
! {who} fue {verb.1}{who.2} por {who2} {when}
! {when}, {who2} {verb} {who.1}

{name} {verb} a {name2}
= {name2} fue {verb.1}{name2.1} por {name}
= fue {name} quien {verb} a {name2}
! {name2} {verb} a {name}
! {name} no {verb} a {name2}

{beast} {doing} {beast2.1} en el jardín
= {beast2} es {doing.1}{beast2.2} por {beast} en el jardín
= en el jardín, {beast} {doing} {beast2.1}
! {beast2} {doing} {beast.1} en el jardín
! en el jardín, {beast2} {doing} {beast.1}

{name} le dio {thing} a {name2}
= {name} le entregó a {name2} {thing}
= {name2} recibió {thing} de {name}
! {name2} le dio {thing} a {name}
! {name} recibió {thing} de {name2}

el tren va de {city} a {city2}
= el tren va a {city2} desde {city}
= el tren sale de {city} con destino a {city2}
! el tren va de {city2} a {city}
! el tren va a {city} desde {city2}

{who} {more} que {who2}
= {who2} {more.1} que {who}
! {who2} {more} que {who}
! {who} {more.1} que {who2}

{cause} suele llevar {cause2.1}
= {cause} provoca a menudo {cause2}
= {cause2} se debe a menudo {cause.1}
! {cause2} suele llevar {cause.1}
! {cause} se debe a menudo {cause2.1}

{name} y {name2} compraron {thing}, {thing2} y {thing3}
= {name2} y {name} compraron {thing}, {thing2} y {thing3}
= {name} y {name2} compraron {thing3}, {thing} y {thing2}
! {name} y {name2} no compraron ni {thing}, ni {thing2}, ni {thing3}

{who} pidió {count} sillas {when}
= {who} pidió {count.1} sillas {when}
= {when}, {who} encargó {count} sillas
! {who} pidió {count2} sillas {when}
! {who} pidió {count2.1} sillas {when}

aquí viven {big} personas
= aquí viven {big.1} personas
= este lugar tiene {big} habitantes
! aquí viven {big2} personas
! aquí viven {big2.1} personas

el paquete pesa {weight} kg
= el paquete pesa {weight.1} gramos
= el peso del paquete es de {weight} kilos
! el paquete pesa {weight2} kg
! el peso del paquete es de {weight2} kilos

el museo se inauguró en {year}
= en {year} el museo abrió sus puertas
= en {year} se inauguró el museo
! el museo se inauguró en {year2}
! en {year2} el museo abrió sus puertas

{who} no vino a la reunión {when}
= {when}, {who} no asistió a la reunión
= {who} faltó a la reunión {when}
! {who} vino a la reunión {when}
! {when}, {who} asistió a la reunión

nadie vio a {name} {when}
= a {name} no l{name.1} vio nadie {when}
= {when}, ninguna persona vio a {name}
! alguien vio a {name} {when}
! {name} no vio a nadie {when}

{name} nunca bebe {drink}
= {name} no bebe {drink} nunca
= {name} jamás toma {drink}
! {name} bebe {drink}
! {name} siempre bebe {drink}

{who} le debe {count} euros {who2.1}
= {who} le debe {who2.1} {count.1} euros
= {who} tiene que devolverle {count} euros {who2.1}
! {who2} le debe {count} euros {who.1}
! {who} le debe {count2} euros {who2.1}
"""
_OWN = """
La vacuna no tiene efectos secundarios
= La vacuna no causa ningún efecto adverso
= La vacuna carece de efectos secundarios
! La vacuna tiene efectos secundarios

Quedan entradas para el concierto
= Todavía hay boletos para el concierto
! No quedan entradas para el concierto
! Ya no hay boletos para el concierto

El testigo no dijo nada a la prensa
= El testigo no hizo ninguna declaración a los periodistas
! El testigo dijo algo a la prensa

Salió de casa sin abrigo
= Se fue de casa y no llevaba abrigo
! Salió de casa con abrigo

El senado aprobó la reforma
= La reforma recibió el visto bueno del senado
! El senado no aprobó la reforma
! El senado rechazó la reforma

¿Por qué no carga mi teléfono?
= ¿A qué se debe que mi móvil no se cargue?
! ¿Por qué no suena mi teléfono?

A mi hermana tampoco le gusta el pescado
= El pescado no le gusta tampoco a mi hermana
! A mi hermana también le gusta el pescado

Cuatro hombres empujan un coche
= Un coche es empujado por 4 hombres
! Dos hombres empujan un coche
! Un coche es empujado por tres hombres

La película recaudó 6 millones de dólares
= El filme ingresó seis millones de dólares
! La película recaudó 16 millones de dólares

Tome una pastilla cada ocho horas
= Cada 8 horas debe tomar un comprimido
! Tome una pastilla cada seis horas
! Tome una pastilla cada ocho días

Las ventas subieron un 3,2 por ciento
= Las ventas crecieron un 3,2 %
! Las ventas subieron un 2,3 por ciento
! Las ventas bajaron un 3,2 por ciento

Está cansado porque duerme mal
= Como duerme mal, está cansado
= Su cansancio se debe a que duerme mal
! Duerme mal porque está cansado

Chile exporta cobre a Japón
= Japón importa cobre de Chile
! Japón exporta cobre a Chile

La farmacia está detrás de la iglesia
= Detrás de la iglesia está la farmacia
! La iglesia está detrás de la farmacia

El camión chocó contra un autobús parado
= Un autobús parado fue embestido por el camión
! El autobús chocó contra un camión parado

Una niña está tocando el violín
= Una chica toca el violín
! Una niña no está tocando el violín

El hotel es muy barato
= El hotel cuesta muy poco
! El hotel es muy caro

Carmen se casó con Andrés en junio
= Andrés se casó con Carmen en junio
= La boda de Carmen y Andrés fue en junio
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL, _OWN)
