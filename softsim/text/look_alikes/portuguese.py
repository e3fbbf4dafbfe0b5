"""Portuguese look-alikes."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    # Alone, after `por`, the ending of a participle, and after `a`.
    "who": "o médico/pelo médico/o/ao médico|a professora/pela professora/a/à professora"
    "|o vizinho/pelo vizinho/o/ao vizinho|o motorista/pelo motorista/o/ao motorista"
    "|o advogado/pelo advogado/o/ao advogado|a enfermeira/pela enfermeira/a/à enfermeira"
    "|o diretor/pelo diretor/o/ao diretor|a estudante/pela estudante/a/à estudante",
    "name": "Maria/a|Laura/a|Diana/a|Pedro/o|Marcos/o|Vítor/o",
    "verb": "convidou/convidad|criticou/criticad|contratou/contratad|reconheceu/reconhecid"
    "|acordou/acordad|apoiou/apoiad",
    "beast": "o cão/pelo cão/o|o gato/pelo gato/o|a raposa/pela raposa/a|o lobo/pelo lobo/o"
    "|a cabra/pela cabra/a|o cavalo/pelo cavalo/o",
    "doing": "persegue/perseguid|morde/mordid|fareja/farejad|assusta/assustad",
    "thing": "um livro|uma chave|uma lâmpada|uma bicicleta|uma câmera|um mapa",
    "city": "Berlim|Paris|Londres|Madrid|Praga",
    "when": "ontem|na segunda-feira|na semana passada|depois do almoço|à noite",
    "more": "ganha mais/ganha menos|corre mais depressa/corre mais devagar"
    "|trabalha mais tempo/trabalha menos tempo|acorda mais cedo/acorda mais tarde",
    "cause": "o estresse/ao estresse|a insônia/à insônia|a pobreza/à pobreza|a doença/à doença"
    "|o desemprego/ao desemprego",
    "drink": "café|leite|cerveja|chá",
    "count": "5/cinco|7/sete|9/nove|12/doze|20/vinte|30/trinta|40/quarenta",
    "big": "250/duzentas e cinquenta|1.500/mil e quinhentas|86/oitenta e seis|45.000/45 mil"
    "|720/setecentas e vinte",
    "weight": "2,5/2500|0,75/750|1,2/1200|4,8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} {verb} {who2} {when}
= {who2} foi {verb.1}{who2.2} {who.1} {when}
= {when}, {who} {verb} {who2}
= quem {verb} {who2} {when} foi {who}
! {who2} {verb} {who} {when}
! {who} foi {verb.1}{who.2} {who2.1} {when}
! {when}, {who2} {verb} {who}

{name} {verb} {name2}
= {name2} foi {verb.1}{name2.1} por {name}
= foi {name} quem {verb} {name2}
! {name2} {verb} {name}
! {name} não {verb} {name2}

{beast} {doing} {beast2} no jardim
= {beast2} é {doing.1}{beast2.2} {beast.1} no jardim
= no jardim, {beast} {doing} {beast2}
! {beast2} {doing} {beast} no jardim
! no jardim, {beast2} {doing} {beast}

{name} deu {thing} a {name2}
= {name} entregou a {name2} {thing}
= {name2} recebeu {thing} de {name}
! {name2} deu {thing} a {name}
! {name} recebeu {thing} de {name2}

o trem vai de {city} para {city2}
= o trem vai para {city2} a partir de {city}
= o comboio parte de {city} com destino a {city2}
! o trem vai de {city2} para {city}
! o trem vai para {city} a partir de {city2}

{who} {more} do que {who2}
= {who2} {more.1} do que {who}
! {who2} {more} do que {who}
! {who} {more.1} do que {who2}

{cause} leva muitas vezes {cause2.1}
= {cause} provoca com frequência {cause2}
= {cause2} deve-se muitas vezes {cause.1}
! {cause2} leva muitas vezes {cause.1}
! {cause} deve-se muitas vezes {cause2.1}

{name} e {name2} compraram {thing}, {thing2} e {thing3}
= {name2} e {name} compraram {thing}, {thing2} e {thing3}
= {name} e {name2} compraram {thing3}, {thing} e {thing2}
! nem {name} nem {name2} compraram {thing}, {thing2} ou {thing3}

{who} encomendou {count} cadeiras {when}
= {who} encomendou {count.1} cadeiras {when}
= {when}, {who} fez um pedido de {count} cadeiras
! {who} encomendou {count2} cadeiras {when}
! {who} encomendou {count2.1} cadeiras {when}

aqui vivem {big} pessoas
= aqui vivem {big.1} pessoas
= este lugar tem {big} habitantes
! aqui vivem {big2} pessoas
! aqui vivem {big2.1} pessoas

o pacote pesa {weight} kg
= o pacote pesa {weight.1} gramas
= o peso da encomenda é de {weight} kg
! o pacote pesa {weight2} kg
! o peso da encomenda é de {weight2} kg

o museu foi inaugurado em {year}
= em {year} o museu abriu as portas
= em {year} foi inaugurado o museu
! o museu foi inaugurado em {year2}
! em {year2} o museu abriu as portas

{who} não veio à reunião {when}
= {when}, {who} não compareceu à reunião
= {who} faltou à reunião {when}
! {who} veio à reunião {when}
! {when}, {who} compareceu à reunião

ninguém viu {name} {when}
= {name} não foi vist{name.1} por ninguém {when}
= {when}, nenhuma pessoa viu {name}
! alguém viu {name} {when}
! {name} não viu ninguém {when}

{name} nunca bebe {drink}
= {name} não bebe {drink} nunca
= {name} jamais toma {drink}
! {name} bebe {drink}
! {name} bebe sempre {drink}

{who} deve {count} euros {who2.3}
= {who} deve {who2.3} {count.1} euros
= {who} tem de devolver {count} euros {who2.3}
! {who2} deve {count} euros {who.3}
! {who} deve {count2} euros {who2.3}
"""
_OWN = """
O pagamento não foi confirmado
= Não houve confirmação do pagamento
= O pagamento ficou sem confirmação
! O pagamento foi confirmado

Há água quente no apartamento
= O apartamento tem água quente
! Não há água quente no apartamento
! O apartamento não tem água quente

Os mergulhadores não encontraram nada
= Nada foi achado pelos mergulhadores
! Os mergulhadores encontraram algo

Ela viajou sem passaporte
= Ela fez a viagem e não levava passaporte
! Ela viajou com passaporte

O sindicato aceitou a proposta
= A oferta teve o acordo do sindicato
! O sindicato não aceitou a proposta
! O sindicato recusou a proposta

Como faço para ativar o cartão?
= Qual é a maneira de ativar meu cartão?
! Como faço para desativar o cartão?

Nenhum passageiro ficou ferido
= Não houve feridos entre os passageiros
= Nenhum dos passageiros se machucou
! Um passageiro ficou ferido

Duas meninas dançam no palco
= No palco dançam 2 meninas
! Três meninas dançam no palco
! No palco dançam seis meninas

A cidade recebeu 4 milhões de turistas
= Quatro milhões de turistas visitaram a cidade
! A cidade recebeu 14 milhões de turistas

Asse o bolo por quarenta minutos
= Deixe o bolo no forno durante 40 minutos
! Asse o bolo por quinze minutos
! Asse o bolo por 4 minutos

A inflação caiu para 6,1 por cento
= A inflação recuou para 6,1%
! A inflação caiu para 1,6 por cento
! A inflação subiu para 6,1 por cento

O bebê chora porque a mãe grita
= Como a mãe grita, o bebê chora
= Os gritos da mãe fazem o bebê chorar
! A mãe grita porque o bebê chora

O Brasil venceu a Argentina
= A Argentina perdeu para o Brasil
! A Argentina venceu o Brasil

A toalha está debaixo da mochila
= Debaixo da mochila está a toalha
! A mochila está debaixo da toalha

O inquilino processou o proprietário
= O proprietário foi levado a tribunal pelo inquilino
! O proprietário processou o inquilino

Um homem está lavando o carro
= Um sujeito lava o automóvel
! Um homem não está lavando o carro

A sala estava cheia
= A sala estava lotada
! A sala estava vazia

Joana conversou com Tiago no parque
= Tiago conversou com Joana no parque
= No parque, Joana e Tiago bateram papo
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL, _OWN)
