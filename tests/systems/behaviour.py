"""Model-labelled cases for `careful`. No head is trained on them.

They are written as people write, and follow no pattern of `text/look_alikes`.
"""


def _rows(lines):
    """A blank line ends each row, which has a text on each of its lines."""
    return [tuple(row.splitlines()) for row in lines.strip().split("\n\n")]


# A sentence, a true paraphrase of it, and a look-alike that means something else.
CHANGES = {
    "role": _rows("""
The bank still owes the customer money.
The bank is still in debt to the customer.
The customer still owes the bank money.

Convert a string to an integer.
Turn a string into an integer.
Convert an integer to a string.

Never pour water into acid.
Do not ever pour water into acid.
Never pour acid into water.

It was the builder who sued the landlord over the leak.
It was the builder who took the landlord to court over the leak.
It was the landlord who sued the builder over the leak.

Why does the parser keep calling the lexer?
Why is the parser always calling the lexer?
Why does the lexer keep calling the parser?

Replace the butter with oil if you like.
Swap the butter for oil if you like.
Replace the oil with butter if you like.

Spain's win over Italy surprised nobody.
Spain's victory against Italy surprised nobody.
Italy's win over Spain surprised nobody.
"""),
    "attribute": _rows("""
Serve the cold soup in warm bowls.
Dish up the cold soup in warm bowls.
Serve the warm soup in cold bowls.

Senior staff get short breaks, while junior staff get long ones.
Senior employees get short breaks, while junior employees get long ones.
Senior staff get long breaks, while junior staff get short ones.
"""),
    "negation": _rows("""
On examination the patient had a fever.
On examination the patient was feverish.
On examination the patient had no fever.

Since the update I can log in to my account.
Since the update I am able to sign in to my account.
Since the update I can't log in to my account.

Somebody signed for the parcel.
Someone signed for the package.
Nobody signed for the parcel.

Please leave with your belongings.
Please take your belongings when you leave.
Please leave without your belongings.

I think we should renew the contract.
In my view we ought to renew the contract.
I don't think we should renew the contract.
"""),
    "antonym": _rows("""
By the time it reached our table the soup was hot.
By the time it got to our table the soup was hot.
By the time it reached our table the soup was cold.

After a long debate, the committee accepted the proposal.
After a long debate, the committee approved the proposal.
After a long debate, the committee rejected the proposal.

Please activate my card today.
Please get my card activated today.
Please deactivate my card today.

Taken daily, the drug lowers blood pressure.
Taken daily, the drug reduces blood pressure.
Taken daily, the drug raises blood pressure.

Nobody expected our team to win the final.
No one thought that our team would win the final.
Nobody expected our team to lose the final.
"""),
    "number": _rows("""
Take 3 tablets a day.
Take three tablets daily.
Take 300 tablets a day.

Flat to let, $900 a month, bills included
Flat for rent at $900 per month, including bills
Flat to let, $1,900 a month, bills included

Five people were injured in the crash.
5 people were hurt in the crash.
Eleven people were injured in the crash.

Signed in 1648, the treaty ended the war.
The treaty, which was signed in 1648, brought the war to an end.
Signed in 1748, the treaty ended the war.

Don't forget that the meeting starts at 9:30.
Remember that the meeting begins at 9:30.
Don't forget that the meeting starts at 11:30.
"""),
}
HARMLESS = _rows("""
Millions of people have read her novels.
Her novels have been read by millions of people.

A manager must approve every refund.
Every refund must be approved by a manager.

Did the storm damage the barn?
Was the barn damaged by the storm?

Add salt and pepper to the sauce.
Add pepper and salt to the sauce.

You can pay by card or in cash.
You can pay in cash or by card.

Neither the hotel nor the airline replied.
Neither the airline nor the hotel replied.

Wheat, barley and oats grow well here.
Oats, wheat and barley grow well here.

If it rains, the match is off.
The match is off if it rains.

Unplug the kettle before you clean it.
Before you clean it, unplug the kettle.

Turn the lights off.
Turn off the lights.

"We are ready," said the captain.
The captain said, "We are ready."

The company's profits are falling.
The profits of the company are falling.

Learning a language takes time.
It takes time to learn a language.

Talk to your doctor about the side effects.
Talk about the side effects to your doctor.
""")

# The cases above that `careful` gets wrong, by their first text.
KNOWN_MISSES = {"Replace the butter with oil if you like.", '"We are ready," said the captain.'}
