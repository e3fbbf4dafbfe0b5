"""Sentences in each language but English, with what they state, worked out by hand."""

# A line is a language, how many negations, and a text.
_NEGATIONS = """
de 1 Der Drucker funktioniert nicht.
de 1 Sie hat weder Zeit noch Geld.
de 1 Wir haben keine Milch.
de 2 Er geht nie ohne Schirm.
de 0 Er spielt nicht nur Geige.
nl 1 Ik heb geen fiets.
nl 1 Hij drinkt noch koffie noch thee.
nl 0 Kom je of niet?
es 1 No he visto nada.
es 1 Nadie dijo nunca nada.
es 1 No come carne, ni pescado.
es 2 Nadie vino y no llovió.
es 2 Nunca sale sin paraguas.
es 1 ¿Por qué no carga?
es 0 No, es azul.
es 0 Sin embargo, ganó el nº 5.
pt 1 Não vi ninguém.
pt 1 Nem o Rui nem a Ana vieram.
pt 0 O gato dorme no sofá.
fr 1 L'homme n'est pas là.
fr 1 Personne n'a jamais rien vu.
fr 1 Elle ne fume plus.
fr 1 Il ne boit ni thé ni café.
fr 1 C'est pas vrai.
fr 2 Il ne sort jamais sans chapeau.
fr 0 Il ne boit que du thé.
fr 0 Il ne soulève que des poids bien plus faibles.
fr 0 Une personne plus âgée fait un pas.
it 1 Non ho mai visto nessuno.
it 1 Nessun'altra lo sa.
it 0 Non solo canta, ma balla.
uk 1 Ніхто ніколи не дзвонив.
uk 1 Ні Іван, ні Марія не прийшли.
uk 1 У нас немає хліба.
uk 2 Він не може не знати.
uk 0 Вона не лише співає.
uk 0 Ні, це небо.
ru 1 Никто, кроме Ивана, не пришёл.
ru 1 Здесь нельзя курить.
ru 0 Тем не менее он пришёл.
pl 1 Nikt nigdy nic nie mówił.
pl 1 Pije kawę bez cukru.
pl 0 Niebo jest nie tylko piękne.
zh 1 他不喜欢咖啡。
zh 1 我们没有时间。
zh 1 她不同意这个计划。
zh 0 这两个非常不同。
zh 0 他不仅会唱歌，还特别会跳舞。
zh 0 你是不是学生？
ja 1 彼は肉を食べない。
ja 1 電車は来ませんでした。
ja 1 昨日は寒くなかった。
ja 0 人が少ないので危ない。
ja 0 明日は働かなければならない。
ja 0 雨が降るかもしれません。
"""
NEGATIONS = [line.split(" ", maxsplit=2) for line in _NEGATIONS.strip().splitlines()]

# A line is a language, a text, and the amount and the unit of each value that it states.
_VALUES = """
de Ein Mann kauft drei Äpfel für 1.500,5 Euro. = 3; 1500.5 €
de Eine Million, 2,5 Millionen, dreiundzwanzig = 1000000; 2500000; 23
de Am 5. März 2024 lief er 3 Kilometer. = 2024-3-5 date; 3000 m
de Es wiegt 0,125 kg oder 1.000 Gramm. = 125 g; 1000 g
de Der dritte Versuch = 3
nl Een vrouw van vierentwintig koopt 2,5 liter. = 24; 2.5 l
es Una mujer ganó dos millones de euros y el diez por ciento. = 2000000 €; 10 %
es Treinta y un perros, de 3 a 5 años, miles de gatos = 31; 3; 60 month
es Unas niñas corren unos 400 metros. = 400 m
pt Uma mulher tem vinte e três livros no quarto. = 23
fr En 2019 l'usine a fait 1 500 vélos et quatre-vingt-dix motos. = 2019; 1500; 90
fr Un vélo tout neuf, le 1er mai 2020 = 2020-5-1 date
it Secondo te, tu sei un amico da ventitré anni? = 276 month
uk У 2019 році двадцять п'ять людей жили тут 5 років. = 2019; 25; 60 month
uk Дві тисячі триста сорок один, 2,5 мільйона, тисячі людей = 2341; 2500000
uk 5 березня 2024 року трьох дітей, два три = 2024-3-5 date; 3; 2; 3
uk Один із них посів третє місце. = 3
ru В 1998 г. сто сорок две семьи купили 200 г чая. = 1998; 142; 200 g
pl W 2020 roku dwustu pięćdziesięciu ludzi, 3 w domu = 2020; 250; 3
zh 一个男人和两只狗跑了3公里。 = 2; 3000 m
zh 三万五千人，1.5万元，一百零五个，三千万 = 35000; 15000; 105; 30000000
zh 约 30 万人 = 300000
zh 一百五，两万五，二十五 = 150; 25000; 25
ja 百五人 = 105
zh 二〇一九年增长了百分之二十。 = 2019; 20 %
zh 2024年3月5日，他走了五千米。 = 2024-3-5 date; 5000 m
zh 星期三，数百人十分高兴地一起来了三四次，共7人。 = 7
ja 三人の子供が2時間30分で3km走った。 = 3; 9000 s; 3000 m
ja 九州で一緒に二十五匹、3万5000円 = 25; 35000 ¥
"""
VALUES = [(line[:2], *line[3:].split(" = ")) for line in _VALUES.strip().splitlines()]

# A line is a language, the kind of conflict or `none`, and two texts.
_PAIRS = """
de negation Der Drucker funktioniert. | Der Drucker funktioniert nicht.
de negation Ich habe ein Auto. | Ich habe kein Auto.
de opposites Das ist heute möglich. | Das ist heute unmöglich.
de number Sie hat zwei Kinder. | Sie hat drei Kinder.
de none Sie hat ein Kind. | Sie hat 1 Kind.
de none Der Mann kauft ein Auto. | Der Herr kauft einen Wagen.
de none Das ist nicht möglich. | Das ist unmöglich.
nl negation De winkel is open. | De winkel is niet open.
es negation Tengo una cuenta. | No tengo ninguna cuenta.
es none Nunca viene. | No viene nunca.
pt negation O cartão funciona. | O cartão não funciona.
fr negation L'homme aime l'eau. | L'homme n'aime pas l'eau.
fr none Je ne sais pas. | Je sais pas.
fr name Elle habite près d'Orléans. | Elle habite près d'Amiens.
fr none Elle vient d'Orléans. | Orléans est sa ville.
uk name Вона живе у Львові. | Вона живе у Харкові.
uk none Він приїхав до Києва. | Він приїхав у Київ.
pl none Jadę do Krakowa z Anią. | Ja i Ania jedziemy, by zobaczyć Kraków.
it negation C'è un errore. | Non c'è nessun errore.
uk negation У мене є книга. | У мене немає книги.
uk none Іван подарував Марії п'ять книг. | Марія отримала від Івана 5 книг.
ru quantity Ждать три дня. | Ждать три недели.
pl negation Mam kartę. | Nie mam karty.
zh negation 他同意这个计划。 | 他不同意这个计划。
zh none 我买了3本书。 | 我购买了三本书。
zh none 请打开report.pdf文件 | 把report.pdf打开
ja negation 彼は肉を食べる。 | 彼は肉を食べない。
ja none 彼は肉を食べません。 | 彼は肉を食べない。
ja number 猫が2匹いる。 | 猫が三匹いる。
"""
PAIRS = [
    (*start.split(" ", maxsplit=2), second)
    for start, second in (line.split(" | ") for line in _PAIRS.strip().splitlines())
]

# An English text, a language, a text in it, and the kind of conflict or `none`.
ACROSS = [
    ("He ran 3 km.", "de", "Er lief drei Kilometer.", "none"),
    ("He ran 3 km.", "de", "Er lief 3 Meter.", "quantity"),
    ("It took 5 years.", "uk", "Це тривало 5 років.", "none"),
    ("It costs 1,500.5.", "de", "Es kostet 1.500,5.", "none"),
    ("She is 42 years old.", "es", "Tiene 42 años.", "none"),
    ("Two dogs run.", "zh", "三只狗在跑。", "number"),
    ("Two dogs run.", "fr", "Des chiens courent.", "number"),
    ("Both dogs run.", "es", "Los dos perros corren.", "none"),
    ("It rose to 7.60.", "it", "È salito a 7,60.", "none"),
    ("It is -5 today.", "pl", "Dziś jest 5.", "number"),
    ("Nobody saw Ivan.", "uk", "Ніхто не бачив Івана.", "none"),
    ("It works.", "ja", "動きません。", "negation"),
    ("It took 5 years, to 5 March 2024.", "sv", "Det tog 5 år, till 5 mars 2024.", "none"),
    ("Three dogs do not run.", "sv", "Tre hundar springer inte.", "none"),
    ("Three dogs run.", "sv", "4 hundar springer.", "number"),
]
