"""The English that the other languages' parallel patterns translate, for pairs across two."""

from softsim.text.look_alikes.patterns import Phrasebook, Wording

_SLOTS = {
    "who": "the doctor|the teacher|the neighbour|the driver|the lawyer|the nurse|the director"
    "|the student",
    "name": "Maria|Laura|Diana|Peter|Mark|Victor",
    "verb": "invited/invited|criticised/criticised|hired/hired|recognised/recognised|woke/woken"
    "|supported/supported",
    "beast": "the dog|the cat|the fox|the wolf|the goat|the horse",
    "doing": "chasing/chased|biting/bitten|sniffing/sniffed|frightening/frightened",
    "thing": "a book|a key|a lamp|a bicycle|a camera|a map",
    "city": "Berlin|Paris|London|Madrid|Prague",
    "when": "yesterday|on Monday|last week|after lunch|in the evening",
    "more": "earns more/earns less|runs faster/runs more slowly|works longer/works shorter hours"
    "|gets up earlier/gets up later",
    "cause": "stress|insomnia|poverty|illness|unemployment",
    "drink": "coffee|milk|beer|tea",
    "count": "5/five|7/seven|9/nine|12/twelve|20/twenty|30/thirty|40/forty",
    "big": "250/two hundred and fifty|1,500/fifteen hundred|86/eighty-six|45,000/45 thousand"
    "|720/seven hundred and twenty",
    "weight": "2.5/2500|0.75/750|1.2/1200|4.8/4800",
    "year": "1987|1978|2004|2014|1921|1912",
}
_PARALLEL = """
{who} {verb} {who2} {when}
= {who2} was {verb.1} by {who} {when}
= {when} {who} {verb} {who2}
! {who2} {verb} {who} {when}
! {who} was {verb.1} by {who2} {when}
! {when} {who2} {verb} {who}

{name} {verb} {name2}
= {name2} was {verb.1} by {name}
= it was {name} who {verb} {name2}
! {name2} {verb} {name}
! {name} never {verb} {name2}

{beast} is {doing} {beast2} in the garden
= in the garden {beast2} is being {doing.1} by {beast}
= in the garden {beast} is {doing} {beast2}
! {beast2} is {doing} {beast} in the garden
! in the garden {beast2} is {doing} {beast}

{name} gave {name2} {thing}
= {name} gave {thing} to {name2}
= {name2} got {thing} from {name}
! {name2} gave {name} {thing}
! {name} got {thing} from {name2}

the train goes from {city} to {city2}
= the train goes to {city2} from {city}
= the train leaves {city} for {city2}
! the train goes from {city2} to {city}
! the train goes to {city} from {city2}

{who} {more} than {who2}
= {who2} {more.1} than {who}
! {who2} {more} than {who}
! {who} {more.1} than {who2}

{cause} often leads to {cause2}
= {cause} is a common cause of {cause2}
= {cause2} often results from {cause}
! {cause2} often leads to {cause}
! {cause} often results from {cause2}

{name} and {name2} bought {thing}, {thing2} and {thing3}
= {name2} and {name} bought {thing}, {thing2} and {thing3}
= {name} and {name2} bought {thing3}, {thing} and {thing2}
! {name} and {name2} bought {thing} and {thing2}, but not {thing3}

{who} ordered {count} chairs {when}
= {who} ordered {count.1} chairs {when}
= {when} {who} placed an order for {count} chairs
! {who} ordered {count2} chairs {when}
! {who} ordered {count2.1} chairs {when}

{big} people live here
= {big.1} people live here
= this place has {big} inhabitants
! {big2} people live here
! {big2.1} people live here

the parcel weighs {weight} kg
= the parcel weighs {weight.1} grams
= the weight of the parcel is {weight} kilograms
! the parcel weighs {weight2} kg
! the weight of the parcel is {weight2} kg

the museum opened in {year}
= in {year} the museum opened its doors
! the museum opened in {year2}
! in {year2} the museum opened its doors

{who} did not come to the meeting {when}
= {when} {who} didn't attend the meeting
= {who} was absent from the meeting {when}
! {who} came to the meeting {when}
! {when} {who} attended the meeting

nobody saw {name} {when}
= {name} was not seen by anyone {when}
= {when} no one saw {name}
! somebody saw {name} {when}
! {name} saw nobody {when}

{name} never drinks {drink}
= {name} does not drink {drink} at all
! {name} drinks {drink}
! {name} always drinks {drink}

{who} owes {who2} {count} euros
= {who} owes {count.1} euros to {who2}
= {who} has to pay {count} euros back to {who2}
! {who2} owes {who} {count} euros
! {who} owes {who2} {count2} euros
"""

PHRASEBOOK = Phrasebook(Wording(_SLOTS), _PARALLEL)
