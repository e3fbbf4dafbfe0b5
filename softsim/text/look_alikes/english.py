"""The patterns of English look-alikes. `patterns.py` says how they are written."""

SLOTS = {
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
FACT_SLOTS = {
    "spelt": "37/thirty-seven|84/eighty-four|250/two hundred and fifty|1,600/sixteen hundred"
    "|3,000,000/3 million|91/ninety-one|45,000/forty-five thousand|720/seven hundred twenty",
    "length": "3 km/3000 m/3 miles|40 cm/0.4 m/40 inches|2 m/200 cm/2 feet|9 mm/0.9 cm/9 cm"
    "|6 yards/18 ft/6 metres|70 km/seventy kilometres/70 m",
    "dose": "250 g/0.25 kg/250 mg|3 litres/3000 ml/3 pints|8 oz/eight ounces/8 lb"
    "|20 ml/2 cl/20 g|4 tonnes/4000 kg/4 kg",
    "span": "3 hours/180 minutes/3 days|2 weeks/14 days/2 years|45 seconds/45 sec/45 minutes"
    "|18 months/1.5 years/18 weeks",
    "clock": "16:15/4:15 pm/4:15 am|21:00/9 pm/9:30 pm|08:20/8:20 am/8:20 pm|noon/12:00/2 pm"
    "|13:05/1:05 pm/3:05 pm|23:40/11:40 p.m./10:40 p.m.",
    "day": "2019-07-02/2 July 2019/7 February 2019|14 May 2021/May 14, 2021/May 4, 2021"
    "|2022-10-30/30 October 2022/30 October 2020|1 August 1998/1998-08-01/1998-01-08",
    "version": "2.1/2.10|5.30/5.3|1.4.2/1.42|7.10/7.1|10.2/10.20|0.9/0.19",
    "tool": "the firmware|Gradle|the driver|Blender|the plugin|Kotlin",
    "person": "Nadia Haddad/Nadia Hadad/Noura Haddad|Kenji Mori/Kenji Morri/Kenta Mori"
    "|Philip Grant/Phillip Grant/Patrick Grant|Olga Novak/Olga Nowak/Olga Marek"
    "|Carlos Vega/Carlso Vega/Camilo Vega|Ingrid Holm/Ingird Holm/Astrid Holm"
    "|Samuel Okafor/Samuel Okafo/Samuel Adeyemi|Helen Shaw/Hellen Shaw/Karen Shaw",
    "firm": "Orion Freight/Orion Frieght/Orion Dental|Kestrel Labs/Kestral Labs/Falcon Labs"
    "|Marlow Bakery/Marlowe Bakery/Henley Bakery|Vantage Glass/Vantge Glass/Vintner Glass",
    "device": "Nova 7|ThinkBook 14|Aero X2|Moto G9|Surface 3|Roomba 600|Zenfone 10|Echo 4",
    "edition": "Pro|Max|Lite|Mini|Ultra|Plus|XL|SE",
    "film": "Winter Harbour|The Glass Crown|Return to Red Canyon|Iron Tide|A Song for the Drowned",
    "sequel": "II/2|III/3|IV/4|VII/7|IX/9",
    "undo": "pack/unpack|import/export|activate/deactivate|pin/unpin|link/unlink"
    "|assemble/disassemble|register/deregister|maximise/minimise|hide/unhide"
    "|overestimate/underestimate|encipher/decipher",
    "object": "the archive|a table|this layer|the module|a profile|the panel",
    "variable": "width|offset|rate|score|limit|depth|size",
    "operator": "+|-|*|%|<|>=|==|&&",
    "handle": "eva.moss@post.org/eva-moss@post.org|data_v2.csv/data-v2.csv|old_logs/oldlogs.zip"
    "|help@shop.net/help@shop.com|notes.txt/notes.md|user_name/user.name",
    "size": "8\"/8'|(320)/320|4.000/4|15'/15\"|(62.5)/62.5|1.500/1.5",
}
PATTERNS = """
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
# One fact differs, or only its spelling does.
FACT_PATTERNS = """
{who} counted {spelt} visitors
= {who} counted {spelt.1} visitors
! {who} counted {spelt2.1} visitors

{spelt.1} copies
= {spelt} copies
! {spelt2} copies

they moved the {thing} by {length}
= they moved the {thing} by {length.1}
= the {thing} was shifted {length.1}
! they moved the {thing} by {length.2}

mix in {dose} of sand, then wait {span}
= mix in {dose.1} of sand, then wait {span.1}
! mix in {dose.2} of sand, then wait {span}
! mix in {dose} of sand, then wait {span.2}

{topic} restarts at {clock}
= {topic} restarts at {clock.1}
= at {clock.1}, {topic} starts again
! {topic} restarts at {clock.2}

{day}
= {day.1}
! {day.2}

{who} resigned on {day}
= {who} stepped down on {day.1}
! {who} resigned on {day.2}

what changed in {tool} {version}
= what is different in {tool} {version}
! what changed in {tool} {version.1}

{thing} {size}
! {thing} {size.1}

the label on the {thing} says {size}
= the {thing} has a label that says {size}
! the label on the {thing} says {size.1}

row {code}, shelf {count}
= shelf {count}, row {code}
! row {count}, shelf {code}

{who} bought {count} lamps and {amount} chairs
= {who} bought {amount} chairs and {count} lamps
! {who} bought {amount} lamps and {count} chairs

{person} repaired {topic} {when}
= {person.1} repaired {topic} {when}
= {topic} was fixed by {person} {when}
! {person.2} repaired {topic} {when}

ask {person} about the {thing}
= talk to {person} about the {thing}
! ask {person.2} about the {thing}

{person}
= {person.1}
! {person.2}

{firm}
= {firm.1}
= {firm} Ltd
! {firm.2}

{device}
= the {device}
! {device} {edition}

where can I buy a charger for the {device}
= where are chargers for the {device} sold
! where can I buy a charger for the {device} {edition}

{film} {sequel}
= {film} {sequel.1}
! {film}
! {film} {sequel2.1}

{name} watched {film} {when}
= {when}, {name} saw {film}
! {name} watched {film} {sequel} {when}

what is the command to {undo} {object}
= which command will {undo} {object}
! what is the command to {undo.1} {object}

{name} forgot to {undo} {object}
= {name} did not remember to {undo} {object}
! {name} forgot to {undo.1} {object}

print({variable} {operator} {variable2})
= print( {variable} {operator} {variable2} )
! print({variable} {operator2} {variable2})

look for {handle}
= search for {handle}
! look for {handle.1}
"""
