"""Model-labelled sentences that share no pattern with the generator.

Each case is a sentence, a paraphrase, its negation, a changed number, and swapped roles. The first
Ukrainian ones showed the need for `details.only_negated`. Nothing was chosen on the others.
"""

_UKRAINIAN = """
Міністерство виплатило фермерам 12 мільйонів.
Фермери одержали від міністерства 12 мільйонів.
Міністерство не виплатило фермерам 12 мільйонів.
Міністерство виплатило фермерам 40 мільйонів.
Фермери виплатили міністерству 12 мільйонів.

Бабуся прочитала онукові дві казки.
Бабуся почитала своєму онукові дві казочки.
Бабуся не прочитала онукові дві казки.
Бабуся прочитала онукові шість казок.
Онук прочитав бабусі дві казки.

Журналістка поставила депутатові чотири запитання.
Кореспондентка звернулася до депутата з чотирма запитаннями.
Журналістка не поставила депутатові чотири запитання.
Журналістка поставила депутатові десять запитань.
Депутат поставив журналістці чотири запитання.

Одеса випередила Харків на 5 очок.
Одеса обійшла Харків на п'ять балів.
Одеса не випередила Харків на 5 очок.
Одеса випередила Харків на 15 очок.
Харків випередив Одесу на 5 очок.

Орендар попередив власника за 30 днів.
Наймач повідомив власника за тридцять днів.
Орендар не попередив власника за 30 днів.
Орендар попередив власника за 90 днів.
Власник попередив орендаря за 30 днів.

Сервер надсилає клієнтові 100 повідомлень щосекунди.
Щосекунди сервер відправляє клієнтові 100 повідомлень.
Сервер не надсилає клієнтові 100 повідомлень щосекунди.
Сервер надсилає клієнтові 800 повідомлень щосекунди.
Клієнт надсилає серверу 100 повідомлень щосекунди.

Ірина старша за Богдана на сім років.
Богдан на сім років молодший за Ірину.
Ірина не старша за Богдана на сім років.
Ірина старша за Богдана на три роки.
Богдан старший за Ірину на сім років.

У 1998 році завод придбав банк.
Завод купив банк 1998 року.
У 1998 році завод не придбав банк.
У 2008 році завод придбав банк.
У 1998 році банк придбав завод.

Мисливець вистежував ведмедя три доби.
Протягом трьох діб мисливець ішов по сліду ведмедя.
Мисливець не вистежував ведмедя три доби.
Мисливець вистежував ведмедя вісім діб.
Ведмідь вистежував мисливця три доби.

Польща експортувала до Німеччини 600 тонн яблук.
Польща поставила в Німеччину 600 тонн яблук.
Польща не експортувала до Німеччини 600 тонн яблук.
Польща експортувала до Німеччини 60 тонн яблук.
Німеччина експортувала до Польщі 600 тонн яблук.
"""
_MORE_UKRAINIAN = """
Страхова компанія надіслала клієнтці п'ять листів.
Страховик відправив клієнтці п'ять листів.
Страхова компанія не надіслала клієнтці п'ять листів.
Страхова компанія надіслала клієнтці дев'ять листів.
Клієнтка надіслала страховій компанії п'ять листів.

Тренер оштрафував воротаря на 300 євро.
Тренер наклав на воротаря штраф у 300 євро.
Тренер не оштрафував воротаря на 300 євро.
Тренер оштрафував воротаря на 700 євро.
Воротар оштрафував тренера на 300 євро.

Дівчинка годувала козеня двічі на день.
Дівчинка двічі на день давала козеняті їсти.
Дівчинка не годувала козеня двічі на день.
Дівчинка годувала козеня тричі на день.
Козеня годувало дівчинку двічі на день.

Автобус довіз туристів з вокзалу до готелю за 20 хвилин.
За двадцять хвилин автобус доправив туристів з вокзалу до готелю.
Автобус не довіз туристів з вокзалу до готелю за 20 хвилин.
Автобус довіз туристів з вокзалу до готелю за 50 хвилин.
Автобус довіз туристів з готелю до вокзалу за 20 хвилин.

Редактор повернув авторові три рукописи.
Редактор віддав авторові назад три рукописи.
Редактор не повернув авторові три рукописи.
Редактор повернув авторові вісім рукописів.
Автор повернув редакторові три рукописи.

Наталя навчала Андрія математики чотири роки.
Наталя чотири роки викладала Андрієві математику.
Наталя не навчала Андрія математики чотири роки.
Наталя навчала Андрія математики десять років.
Андрій навчав Наталю математики чотири роки.

Вантажівка обігнала мотоцикл на 14 кілометрі.
На 14 кілометрі вантажівка випередила мотоцикл.
Вантажівка не обігнала мотоцикл на 14 кілометрі.
Вантажівка обігнала мотоцикл на 41 кілометрі.
Мотоцикл обігнав вантажівку на 14 кілометрі.

Університет передав музею 70 картин.
Музей отримав від університету 70 полотен.
Університет не передав музею 70 картин.
Університет передав музею 17 картин.
Музей передав університету 70 картин.

Продавець чекав на покупця дві години.
Продавець дожидався покупця протягом двох годин.
Продавець не чекав на покупця дві години.
Продавець чекав на покупця шість годин.
Покупець чекав на продавця дві години.

У 2016 році профспілка підтримала уряд.
Профспілка висловила підтримку урядові 2016 року.
У 2016 році профспілка не підтримала уряд.
У 2022 році профспілка підтримала уряд.
У 2016 році уряд підтримав профспілку.
"""
_GERMAN = """
Das Land überweist der Gemeinde zwölf Millionen.
Die Gemeinde erhält vom Land zwölf Millionen.
Das Land überweist der Gemeinde keine zwölf Millionen.
Das Land überweist der Gemeinde vierzig Millionen.
Die Gemeinde überweist dem Land zwölf Millionen.

Die Großmutter las dem Enkel zwei Märchen vor.
Die Oma hat ihrem Enkel zwei Märchen vorgelesen.
Die Großmutter las dem Enkel die zwei Märchen nicht vor.
Die Großmutter las dem Enkel sechs Märchen vor.
Der Enkel las der Großmutter zwei Märchen vor.

Der Prüfer unterbrach den Kandidaten nach 20 Minuten.
Nach zwanzig Minuten fiel der Prüfer dem Kandidaten ins Wort.
Der Prüfer unterbrach den Kandidaten nach 20 Minuten nicht.
Der Prüfer unterbrach den Kandidaten nach 45 Minuten.
Der Kandidat unterbrach den Prüfer nach 20 Minuten.

Hamburg liegt fünf Punkte vor Bremen.
Hamburg hat fünf Zähler Vorsprung auf Bremen.
Hamburg liegt nicht fünf Punkte vor Bremen.
Hamburg liegt elf Punkte vor Bremen.
Bremen liegt fünf Punkte vor Hamburg.

Der Mieter hat den Vermieter 30 Tage vorher informiert.
Der Mieter gab dem Vermieter 30 Tage im Voraus Bescheid.
Der Mieter hat den Vermieter nicht 30 Tage vorher informiert.
Der Mieter hat den Vermieter 90 Tage vorher informiert.
Der Vermieter hat den Mieter 30 Tage vorher informiert.

Der Server schickt dem Client 100 Nachrichten pro Sekunde.
Jede Sekunde sendet der Server 100 Meldungen an den Client.
Der Server schickt dem Client keine 100 Nachrichten pro Sekunde.
Der Server schickt dem Client 800 Nachrichten pro Sekunde.
Der Client schickt dem Server 100 Nachrichten pro Sekunde.

Sabine ist sieben Jahre älter als Klaus.
Klaus ist sieben Jahre jünger als Sabine.
Sabine ist nicht sieben Jahre älter als Klaus.
Sabine ist drei Jahre älter als Klaus.
Klaus ist sieben Jahre älter als Sabine.

1998 übernahm die Brauerei die Bank.
Die Brauerei kaufte die Bank im Jahr 1998 auf.
1998 übernahm die Brauerei die Bank nicht.
2008 übernahm die Brauerei die Bank.
1998 übernahm die Bank die Brauerei.

Der Jäger verfolgte den Bären drei Tage lang.
Drei Tage war der Jäger dem Bären auf der Spur.
Der Jäger verfolgte den Bären nicht drei Tage lang.
Der Jäger verfolgte den Bären acht Tage lang.
Der Bär verfolgte den Jäger drei Tage lang.

Polen exportierte 600 Tonnen Äpfel nach Italien.
Polen lieferte 600 Tonnen Äpfel an Italien.
Polen exportierte keine 600 Tonnen Äpfel nach Italien.
Polen exportierte 60 Tonnen Äpfel nach Italien.
Italien exportierte 600 Tonnen Äpfel nach Polen.
"""
_SPANISH = """
El gobierno transfirió doce millones al ayuntamiento.
El ayuntamiento recibió doce millones del gobierno.
El gobierno no transfirió doce millones al ayuntamiento.
El gobierno transfirió cuarenta millones al ayuntamiento.
El ayuntamiento transfirió doce millones al gobierno.

La abuela le leyó dos cuentos al nieto.
La abuela leyó dos historias a su nieto.
La abuela no le leyó dos cuentos al nieto.
La abuela le leyó seis cuentos al nieto.
El nieto le leyó dos cuentos a la abuela.

La periodista hizo cuatro preguntas al diputado.
La reportera planteó cuatro cuestiones al diputado.
La periodista no hizo cuatro preguntas al diputado.
La periodista hizo diez preguntas al diputado.
El diputado hizo cuatro preguntas a la periodista.

Sevilla supera a Valencia por 5 puntos.
Sevilla le saca cinco puntos a Valencia.
Sevilla no supera a Valencia por 5 puntos.
Sevilla supera a Valencia por 15 puntos.
Valencia supera a Sevilla por 5 puntos.

El inquilino avisó al casero con 30 días de antelación.
El inquilino informó al propietario treinta días antes.
El inquilino no avisó al casero con 30 días de antelación.
El inquilino avisó al casero con 90 días de antelación.
El casero avisó al inquilino con 30 días de antelación.

El servidor envía 100 mensajes por segundo al cliente.
Cada segundo, el servidor manda 100 mensajes al cliente.
El servidor no envía 100 mensajes por segundo al cliente.
El servidor envía 800 mensajes por segundo al cliente.
El cliente envía 100 mensajes por segundo al servidor.

Carmen es siete años mayor que Andrés.
Andrés es siete años más joven que Carmen.
Carmen no es siete años mayor que Andrés.
Carmen es tres años mayor que Andrés.
Andrés es siete años mayor que Carmen.

En 1998 la cervecera absorbió la aseguradora.
La cervecera adquirió la aseguradora en el año 1998.
En 1998 la cervecera no absorbió la aseguradora.
En 2008 la cervecera absorbió la aseguradora.
En 1998 la aseguradora absorbió la cervecera.

El cazador rastreó al oso durante tres días.
El cazador siguió la pista del oso a lo largo de tres días.
El cazador no rastreó al oso durante tres días.
El cazador rastreó al oso durante ocho días.
El oso rastreó al cazador durante tres días.

Chile exportó 600 toneladas de manzanas a Brasil.
Chile vendió a Brasil 600 toneladas de manzanas.
Chile no exportó 600 toneladas de manzanas a Brasil.
Chile exportó 60 toneladas de manzanas a Brasil.
Brasil exportó 600 toneladas de manzanas a Chile.
"""
# Romanian, Hungarian, Danish, Vietnamese, Hebrew, Bulgarian, Thai, Korean, Slovak and Turkish.
_WITH_NO_MODULE = """
Chiriașul l-a anunțat pe proprietar cu 30 de zile înainte.
Chiriașul l-a informat pe proprietar cu 30 de zile în avans.
Chiriașul nu l-a anunțat pe proprietar cu 30 de zile înainte.
Chiriașul l-a anunțat pe proprietar cu 90 de zile înainte.
Proprietarul l-a anunțat pe chiriaș cu 30 de zile înainte.

A vadász három napig követte a medvét.
A vadász három napon át a medve nyomában járt.
A vadász nem követte három napig a medvét.
A vadász nyolc napig követte a medvét.
A medve három napig követte a vadászt.

Serveren sender 100 beskeder til klienten hvert sekund.
Hvert sekund afsender serveren 100 meddelelser til klienten.
Serveren sender ikke 100 beskeder til klienten hvert sekund.
Serveren sender 800 beskeder til klienten hvert sekund.
Klienten sender 100 beskeder til serveren hvert sekund.

Ngân hàng đã trả cho công ty 12 triệu đồng.
Ngân hàng đã thanh toán 12 triệu đồng cho công ty.
Ngân hàng đã không trả cho công ty 12 triệu đồng.
Ngân hàng đã trả cho công ty 40 triệu đồng.
Công ty đã trả cho ngân hàng 12 triệu đồng.

העיתונאי שאל את השר 4 שאלות.
הכתב הציג לשר 4 שאלות.
העיתונאי לא שאל את השר 4 שאלות.
העיתונאי שאל את השר 10 שאלות.
השר שאל את העיתונאי 4 שאלות.

Гърция изнесе 600 тона ябълки за Румъния.
Гърция достави на Румъния 600 тона ябълки.
Гърция не изнесе 600 тона ябълки за Румъния.
Гърция изнесе 60 тона ябълки за Румъния.
Румъния изнесе 600 тона ябълки за Гърция.

นายพรานติดตามหมีเป็นเวลา 3 วัน
นายพรานตามรอยหมีนาน 3 วัน
นายพรานไม่ได้ติดตามหมีเป็นเวลา 3 วัน
นายพรานติดตามหมีเป็นเวลา 8 วัน
หมีติดตามนายพรานเป็นเวลา 3 วัน

정부가 회사에 12억 원을 지급했다.
정부가 회사에 12억 원을 지불하였다.
정부가 회사에 12억 원을 지급하지 않았다.
정부가 회사에 40억 원을 지급했다.
회사가 정부에 12억 원을 지급했다.

Novinár položil ministrovi štyri otázky.
Redaktor sa ministra opýtal štyri otázky.
Novinár nepoložil ministrovi štyri otázky.
Novinár položil ministrovi desať otázok.
Minister položil novinárovi štyri otázky.

Kiracı ev sahibine 30 gün önce haber verdi.
Kiracı ev sahibini 30 gün önceden bilgilendirdi.
Kiracı ev sahibine 30 gün önce haber vermedi.
Kiracı ev sahibine 90 gün önce haber verdi.
Ev sahibi kiracıya 30 gün önce haber verdi.
"""
_TEXTS = {
    "uk": _UKRAINIAN,
    "more uk": _MORE_UKRAINIAN,
    "de": _GERMAN,
    "es": _SPANISH,
    "no module": _WITH_NO_MODULE,
}
CASES = {
    name: [case.splitlines() for case in text.strip().split("\n\n")]
    for name, text in _TEXTS.items()
}
