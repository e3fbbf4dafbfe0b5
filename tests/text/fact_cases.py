"""Model-labelled pairs, one a line. No head is trained on them."""


def _pairs(lines):
    return [tuple(line.split(" | ")) for line in lines.strip().splitlines()]


# By the kind of conflict that they have.
DIFFERING = {
    "number": _pairs("""
How do I install Python 3.1? | How do I install Python 3.10?
See section 4.2 of the lease. | See section 4.20 of the lease.
The latest version is 2.10. | The latest version is 2.1.
Upgrade to numpy 1.26.4 | Upgrade to numpy 1.2.64
Balance (500) | Balance 500
The offset is -40. | The offset is 40.
She is forty-two years old. | She is 40 years old.
Escape from the Frozen Citadel | Escape from the Frozen Citadel II
Rocky V | Rocky
Henry VII was crowned here. | Henry VIII was crowned here.
Toy Story | Toy Story 3
The lift stops on the second floor. | The lift stops on the third floor.
Your order 100001 has been shipped to the depot | Your order 100002 has been shipped to the depot
Call 020 7946 0958 | Call 020 7946 0985
Badge 007 | Badge 7
Take it once a day. | Take it twice a day.
"""),
    "quantity": _pairs("""
Preis 1.000 Euro | Preis 1 Euro
Cable 6" | Cable 6'
The trail is 12 km long. | The trail is 12 miles long.
Take 5 mg twice a day. | Take 5 ml twice a day.
Bake at 180°C. | Bake at 180°F.
The plan has 5GB of storage. | The plan has 5TB of storage.
It costs $20. | It costs €20.
We raised $2 million. | We raised $2 billion.
The licence is $10 per month. | The licence is $10 per year.
We signed a two-year lease. | We signed a three-year lease.
Allow 3 working days. | Allow 3 weeks.
The laser draws 5 mW. | The laser draws 5 MW.
Give 2 mg/kg. | Give 2 mg/ml.
Add two teaspoons of salt. | Add two tablespoons of salt.
"""),
    "date": _pairs("""
It is due on 5 March 2024. | It is due on 2024-05-03.
It is due on 03/05/2024. | It is due on 05/03/2024.
The lease ends in June 2025. | The lease ends in July 2025.
"""),
    "time": _pairs("""
It opens at 14:30. | It opens at 2:30 am.
We land at 7 am. | We land at 7 pm.
"""),
    "order": _pairs("""
Flat 2, 40 Station Road, York | Flat 40, 2 Station Road, York
We have 2 cats and 5 dogs. | We have 5 cats and 2 dogs.
The price went from $30 to $45. | The price went from $45 to $30.
Leeds won 3-1. | Leeds won 1-3.
Move it from shelf 12 to shelf 31. | Move it from shelf 31 to shelf 12.
Room 12, floor 3 | Room 3, floor 12
return total / count | return count / total
"""),
    "code": _pairs("""
Print it on A4 paper. | Print it on B4 paper.
Flat 2B, Mill Lane | Flat 2C, Mill Lane
Sony KDL-40V3000 | Sony KDL-40W3000
"""),
    "identifier": _pairs("""
ann.lee@example.com | ann_lee@example.com
Write to sales@example.com | Write to sales@example.org
Open report.pdf | Open report.doc
Clear /var/log first. | Clear /var/lib first.
"""),
    "sign": _pairs("""
return total / count | return total * count
x = a+b | x = a-b
width - margin | width / margin
if (ready && valid) | if (ready || valid)
while n <= limit | while n < limit
if done | if !done
(a + b) * c | a + b * c
How do I learn C? | How do I learn C++?
Her blood type is A+. | Her blood type is A-.
Great service 👍 | Great service 👎
"""),
    "name": _pairs("""
Ravi Shah owns the billing service. | Rahul Shah owns the billing service.
Mark approved the invoice. | Mary approved the invoice.
ravi shah owns billing | rahul shah owns billing
We ship to Austria. | We ship to Australia.
Talks with Iran resume. | Talks with Iraq resume.
John Brown | John Green
A. Kemper | Fernando Kemper
Brad signed the lease. | Priya signed the lease.
see you on monday | see you on tuesday
J. Smith | K. Smith
Acme Tools Ltd | Acme Foods Ltd
Summit Paper Inc | Apex Paper Inc
Is vitamin C good for me? | Is vitamin D good for me?
How do I install it on Windows? | How do I install it on Linux?
iPhone 15 | iPhone 15 Pro
Is the iPhone 14 waterproof? | Is the iPhone 14 Plus waterproof?
Michael Reed | Michelle Reed
galaxy s21 case | galaxy s21 ultra case
MacBook Air | MacBook Pro
Kindle | Kindle Paperwhite
The Matrix | The Matrix Reloaded
"""),
    "negation": _pairs("""
No one was hurt. | Someone was hurt.
I want to cancel my order. | I dont want to cancel my order.
The parcel has arrived. | The parcel has not arrived yet.
Coffee with sugar | Coffee without sugar
A smoking room | A non-smoking room
I like tea but not coffee. | I like coffee but not tea.
"""),
    "opposites": _pairs("""
How do I encrypt a backup? | How do I decrypt a backup?
How do I import my contacts? | How do I export my contacts?
Sort the rows in ascending order. | Sort the rows in descending order.
Turn on the alerts on my phone. | Turn off the alerts on my phone.
Add him to the whitelist. | Add him to the blacklist.
How can I lock my card? | How can I unlock my card?
What is the maximum deposit? | What is the minimum deposit?
"""),
    "alternatives": _pairs("""
See you tomorrow. | See you today.
I cannot log in. | I cannot log out.
Leather wallet, black | Leather wallet, brown
"""),
}

# One value in two spellings.
AGREEING_VALUES = _pairs("""
The parcel weighs 2.50 kg. | The parcel weighs 2.5 kg.
Phone 128GB black | Phone 128 GB black
It costs $15. | It costs $15.00.
She is forty-two years old. | She is 42 years old.
In 2020 two people left. | In 2020 2 people left.
We sold one thousand two hundred tickets. | We sold 1,200 tickets.
A hundred and five guests came. | 105 guests came.
It costs $2 million. | It costs $2,000,000.
The deal is worth €1.5bn. | The deal is worth 1.5 billion euros.
It opens at 14:30. | It opens at 2:30 pm.
Lunch is at noon. | Lunch is at 12:00.
The bus leaves at 9am. | The bus leaves at 09:00.
5 March 2024 | 2024-03-05
She was born on July 4th, 1990. | She was born on the fourth of July 1990.
It is due on 25/12/2024. | It is due on December 25, 2024.
Copper Mountain IV | Copper Mountain 4
Read part one. | Read part I.
The pool is 1 km away. | The pool is 1000 m away.
The film lasts 90 minutes. | The film lasts 1 hour 30 minutes.
Wait half an hour. | Wait 30 minutes.
He was born in nineteen eighty-four. | He was born in 1984.
Buy a dozen eggs. | Buy 12 eggs.
Prices rose by 5%. | Prices rose by five percent.
Add 1½ cups of flour. | Add 1.5 cups of flour.
It costs 1.286,90 euros. | It costs 1,286.90 euros.
The mass is 1.5e10. | The mass is 15,000,000,000.
The ratio is 0.50. | The ratio is 0.5.
It is minus five degrees. | It is -5 degrees.
He is 5'11" tall. | He is 5 feet 11 inches tall.
The fee is 20 pounds. | The fee is £20.
Call (555) 123-4567. | Call 5551234567.
Install v3.10 today. | Install version 3.10 today.
""")

# True duplicates of other kinds.
AGREEING = _pairs("""
We have dispatched order 105. | Order 105 has been shipped.
In 2020 two people left. | Two people left in 2020.
Flat 2, 40 Station Road | 40 Station Road, Flat 2
We bought 5 cats and 2 dogs. | We bought 2 dogs and 5 cats.
It snowed in 2019 and 2020. | It snowed in 2020 and 2019.
Alien (1979) | Alien 1979
He booked "Room 6" today. | He booked Room 6 today.
She is 42. | She is 42 years old.
Can I get a new one? | Can I get a new card?
Take it twice a day. | Take it two times daily.
Sony KDL-40V3000 | sony kdl40v3000
iPhone15 | Apple iPhone 15
Acme Tools Ltd | ACME Tools Limited
Acme Tools | Acme Tools Ltd.
Smith & Sons - Leeds | Smith and Sons, Leeds
Zenith Mfg Co | Zenith Manufacturing Company
IBM Corp | International Business Machines Corporation
Wal-Mart Stores | Walmart Stores
Jon Smith | John Smith
Smith, John | John Smith
J. Smith | John Smith
Dr John A. Smith | John Smith
Micheal Jonhson | Michael Johnson
Katherine O'Brien | Catherine OBrien
José García | Jose Garcia
Mohammed Khan | Muhammad Khan
Bob Miller | Robert Miller
12 High St, Leeds | 12 High Street, Leeds
How Do I Reset My Password? | How Can I Change My Passcode?
How do I reset my password? | What is the way to change my password?
Contact Ravi about it. | Call Ravi about it.
Can I use it in the US? | Can I use it in the United States?
My card does not work. | My card is broken.
I can't log in. | I am unable to log in.
The item is not available. | The item is unavailable.
No one was hurt. | Nobody was injured.
Neither Ann nor Bob came. | Neither Bob nor Ann came.
Is it safe or not? | Is it safe?
No, the shop is open. | The shop is open.
x is less than 5 | x < 5
See https://www.example.com/help/ | See example.com/help
""")
