"""Look-alike pairs, generated from patterns and model-labelled: 1 for the same meaning, else 0.

Rated sets hardly ever change only a role, a number or the voice, so a head that has seen nothing
else cannot tell a harmless reordering from a harmful one.
"""

import random
import re

from softsim.text.tokens import Pair

# A slot's choices are parted by `|`, and the forms of one choice by `/`. `{verb.1}` is a second
# form, and `{who2}` another choice than `{who}`.
_SLOTS = {
    "who": "the nurse|the coach|the tenant|a stranger|the supplier|the pilot|the council|the author"
    "|the auditor|Maria|Ivan|Priya|Tom|the old farmer|the new manager|a young woman|the union",
    "name": "Maria|Ivan|Priya|Tom|Chen|Laura|Omar|Greta",
    "beast": "horse|goat|fox|bear|duck|rabbit|sheep|tiger|girl|boy|woman|man",
    "verb": "thanked/thanked/expressed thanks to|blamed/blamed/put the blame on"
    "|hired/hired/employed|warned/warned/cautioned|helped/helped/assisted|phoned/phoned/rang"
    "|beat/beaten/defeated|saw/seen/spotted|paid/paid/made a payment to"
    "|questioned/questioned/interrogated",
    "doing": "following/followed|watching/watched|pushing/pushed|feeding/fed|licking/licked",
    "city": "Lima|Oslo|Cairo|Boston|Madrid|the harbour|the depot|the airport|the hotel",
    "thing": "bench|truck|kite|jacket|boat|lamp|suitcase|umbrella|fence|vase",
    "look": "green|white|yellow|black|wooden|striped|broken|shiny|purple|tiny",
    "place": "on|behind|under|above|inside|in front of",
    "when": "on Friday|in 2019|after lunch|last winter|at dawn|during the storm|yesterday",
    "count": "2/two|4/four|6/six|9/nine|12/twelve|15/fifteen|40/forty|70/seventy",
    "amount": "8|25|60|120|450|1,500|0.5|2.75|19|3000",
    "code": "4417|4471|20583|20538|118|1180|731|7,310|64.5|6.45|1987|1897",
    "date": "2021-04-09|2021-09-04|2018-11-02|2018-02-11|3/7/2020|7/3/2020|14:05|15:04",
    "sign": "F#|F|G++|B-|B+|50%|$50|€50|👍|👎|🎉|😢|-7|7",
    "item": "Spanish|Dutch|Korean|history|physics|music|law|Latin|tennis|chess",
    "title": "the mayor|the winner|our best player|the owner|the head of sales|the only witness",
    "unit": "litres|metres|grams|dollars|minutes|percent|kilometres",
    "topic": "the server|this printer|the engine|our website|the heater|my phone|the scanner",
    "state": "working/functioning|available/accessible|ready/prepared|safe/secure|on/switched on",
    "quality": "fast/slow/quick|cheap/expensive/inexpensive|noisy/quiet/loud|big/small/large"
    "|reliable/unreliable/dependable|easy to use/hard to use/simple to use|new/old/brand new",
    "figure": "output|the rent|demand|his temperature|turnout|the water level|unemployment",
    "change": "rose/fell/went up|increased/decreased/grew|improved/worsened/got better"
    "|dropped/climbed/declined|doubled/halved/went up twofold",
    "act": "lock/unlock/secure|enable/disable/turn on|open/close/open up|start/stop/launch"
    "|install/remove/set up|connect/disconnect/hook up|buy/sell/purchase",
    "cause": "stress|poor sleep|inflation|the delay|heavy traffic|the infection|the shortage",
    "event": "the alarm rang|the crowd left|prices fell|the bridge closed|the lights went out",
}
# A sentence; then, after `=`, those that mean the same, and after `!` those that do not.
_PATTERNS = """
{who} {verb} {who2} {when}
= {who2} was {verb.1} by {who} {when}
= {when}, {who} {verb} {who2}
= {who} {verb.2} {who2} {when}
! {who2} {verb} {who} {when}
! {who} was {verb.1} by {who2} {when}
! {who2} {verb.2} {who} {when}

{who} {verb} {who2}
= {who2} was {verb.1} by {who}
= {who} {verb.2} {who2}
! {who2} {verb} {who}
! {who} never {verb} {who2}

a {beast} is {doing} a {beast2}
= a {beast2} is being {doing.1} by a {beast}
= there is a {beast} {doing} a {beast2}
! a {beast2} is {doing} a {beast}
! there is a {beast2} {doing} a {beast}

{name} and {name2} {verb} {who}
= {name2} and {name} {verb} {who}
! {who} {verb} {name} and {name2}

{name} and {name2} left
= {name2} and {name} left
! neither {name} nor {name2} left

we packed a {thing}, a {thing2} and a {thing3}
= we packed a {thing3}, a {thing2} and a {thing}
= we packed a {thing2}, a {thing3} and a {thing}
! we packed a {thing} and a {thing2} but no {thing3}

{name} married {name2} {when}
= {name2} married {name} {when}
! {name} did not marry {name2} {when}

{who} drove from {city} to {city2}
= {who} drove to {city2} from {city}
= {who} travelled by car from {city} to {city2}
! {who} drove from {city2} to {city}
! {who} drove to {city} from {city2}

a {look} {thing} and a {look2} {thing2}
= a {look2} {thing2} and a {look} {thing}
= a {thing} that is {look} and a {thing2} that is {look2}
! a {look2} {thing} and a {look} {thing2}
! a {look} {thing2} and a {look2} {thing}

a {beast} with a {look} {thing} stands {place} a {look2} {thing2}
= {place} a {look2} {thing2} stands a {beast} with a {look} {thing}
= a {beast} is standing {place} a {look2} {thing2}, with a {look} {thing}
! a {beast} with a {look2} {thing} stands {place} a {look} {thing2}

the {thing} is {place} the {thing2}
= {place} the {thing2} is the {thing}
! the {thing2} is {place} the {thing}

{name} sent {name2} a {thing}
= {name} sent a {thing} to {name2}
! {name2} sent {name} a {thing}

{name} is older than {name2}
= {name2} is younger than {name}
! {name2} is older than {name}
! {name} is younger than {name2}

{event} because {event2}
= because {event2}, {event}
! {event2} because {event}

{cause} leads to {cause2}
= {cause} results in {cause2}
= {cause2} is caused by {cause}
! {cause2} leads to {cause}

{who} ordered {count} boxes {when}
= {who} ordered {count.1} boxes {when}
= {when} {who} placed an order for {count} boxes
! {who} ordered {count2} boxes {when}
! {who} placed an order for {count2.1} boxes {when}

the limit is {amount} {unit}
= the maximum is {amount} {unit}
! the limit is {amount2} {unit}
! the limit is -{amount} {unit}

{topic} is {state}
= {topic} is {state.1}
! {topic} is not {state}
! {topic} isn't {state.1}

{topic} isn't {state} {when}
= {topic} is not {state.1} {when}
! {topic} is {state} {when}

{topic} is {quality}
= {topic} is {quality.2}
! {topic} is {quality.1}

{figure} {change} {when}
= {when}, {figure} {change.2}
! {figure} {change.1} {when}

how can I {act} {topic}
= what is the way to {act} {topic}
= how do I {act.2} {topic}
! how can I {act.1} {topic}

{name} teaches {item}, {item2} and {item3}
= {name} teaches {item3}, {item2} and {item}
= {name} teaches {item2}, {item} and {item3}
! {name} teaches {item4}, {item2} and {item5}

{item} or {item2}
= {item2} or {item}

{name} is {title}
= {title} is {name}
! {title} is not {name}

{name} slowly opened the {thing} {when}
= {when}, {name} opened the {thing} slowly

{who} paid {code} euros for the {thing}
= for the {thing}, {who} paid {code} euros
! {who} paid {code2} euros for the {thing}

where is order {code}
= where can I find order {code}
! where is order {code2}

the fee is ${code} a year
= the fee is ${code} per year
! the fee is ${code2} a year

{topic} was last checked {date}
= the last check of {topic} was {date}
! {topic} was last checked {date2}

{name} wrote {sign} on the {thing}
= on the {thing}, {name} wrote {sign}
! {name} wrote {sign2} on the {thing}

the rule applies when x < {count}
= when x < {count}, the rule applies
! the rule applies when x > {count}
"""
_SLOT = re.compile(r"\{(?P<name>[a-z]+)(?P<choice>\d?)(?:\.(?P<form>\d))?\}")
_FILLINGS = 12


def look_alikes() -> dict[Pair, int]:
    generator = random.Random(0)
    labels: dict[Pair, int] = {}
    for _ in range(_FILLINGS):
        for pattern in _PATTERNS.strip().split("\n\n"):
            labels |= _pairs_of(pattern, _shuffled_slots(generator))
    return labels


def _shuffled_slots(generator: random.Random) -> dict[str, list[str]]:
    # Of a seeded generator, only `random` is the same in every version of Python.
    return {
        slot: sorted(choices.split("|"), key=lambda _: generator.random())
        for slot, choices in _SLOTS.items()
    }


def _pairs_of(pattern: str, slots: dict[str, list[str]]) -> dict[Pair, int]:
    sentence, *variants = pattern.splitlines()
    labels = {}
    for line in variants:
        mark, variant = line.split(" ", maxsplit=1)
        labels[_filled(sentence, slots), _filled(variant, slots)] = 1 if mark == "=" else 0
    return labels


def _filled(sentence: str, slots: dict[str, list[str]]) -> str:
    def filling(slot: re.Match[str]) -> str:
        choice = slots[slot["name"]][int(slot["choice"] or 1) - 1]
        return choice.split("/")[int(slot["form"] or 0)]

    text = _SLOT.sub(filling, sentence)
    end = "?" if text.startswith(("how", "what", "where")) else "."
    return text[0].upper() + text[1:] + end
