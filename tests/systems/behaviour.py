"""Model-labelled cases for `careful`. No head is trained on them."""

# A sentence, a true paraphrase of it, and a look-alike that means something else.
CHANGES = {
    "role": [
        ("The dog chased the cat.", "The dog ran after the cat.", "The cat chased the dog."),
        (
            "The bank owes the customer money.",
            "The bank is in debt to the customer.",
            "The customer owes the bank money.",
        ),
        (
            "Flights from Berlin to Tokyo are cancelled.",
            "Flights from Berlin to Tokyo have been called off.",
            "Flights from Tokyo to Berlin are cancelled.",
        ),
        (
            "The landlord sued the builder over the leak.",
            "The landlord took the builder to court over the leak.",
            "The builder sued the landlord over the leak.",
        ),
        (
            "Convert a string to an integer.",
            "Turn a string into an integer.",
            "Convert an integer to a string.",
        ),
        ("Insulin regulates glucose.", "Insulin controls glucose.", "Glucose regulates insulin."),
        ("She called him last night.", "She phoned him last night.", "He called her last night."),
        (
            "The police arrested the thief.",
            "The thief was caught and arrested by police.",
            "The police were arrested by the thief.",
        ),
    ],
    "attribute": [
        (
            "A red car is parked beside a blue house.",
            "A red car stands next to a blue house.",
            "A blue car is parked beside a red house.",
        ),
        (
            "The tall boy holds a small ball.",
            "The tall boy is holding a little ball.",
            "The small boy holds a tall ball.",
        ),
    ],
    "negation": [
        ("The code works.", "The code runs correctly.", "The code does not work."),
        ("The patient has a fever.", "The patient is feverish.", "The patient has no fever."),
        (
            "I can log in to my account.",
            "I am able to sign in to my account.",
            "I can't log in to my account.",
        ),
        (
            "The parcel was delivered on time.",
            "The package arrived on time.",
            "The parcel was never delivered on time.",
        ),
        (
            "Refunds are allowed after thirty days.",
            "Refunds are permitted after thirty days.",
            "Refunds are not allowed after thirty days.",
        ),
    ],
    "antonym": [
        ("The soup was hot.", "The soup was very warm.", "The soup was cold."),
        (
            "The committee accepted the proposal.",
            "The committee approved the proposal.",
            "The committee rejected the proposal.",
        ),
        (
            "How do I activate my card?",
            "How can I get my card activated?",
            "How do I deactivate my card?",
        ),
        (
            "The drug lowers blood pressure.",
            "The drug reduces blood pressure.",
            "The drug raises blood pressure.",
        ),
        (
            "Our team won the final.",
            "Our team was victorious in the final.",
            "Our team lost the final.",
        ),
    ],
    "number": [
        ("Take 3 tablets a day.", "Take three tablets daily.", "Take 300 tablets a day."),
        (
            "The flat costs $900 a month.",
            "The rent for the flat is $900 per month.",
            "The flat costs $1,900 a month.",
        ),
        (
            "Five people were injured in the crash.",
            "5 people were hurt in the crash.",
            "Eleven people were injured in the crash.",
        ),
        (
            "The treaty was signed in 1648.",
            "They signed the treaty in 1648.",
            "The treaty was signed in 1748.",
        ),
        (
            "The meeting starts at 9:30.",
            "The meeting begins at 9:30.",
            "The meeting starts at 11:30.",
        ),
    ],
}
HARMLESS = [
    ("The dog chased the cat.", "The cat was chased by the dog."),
    ("The committee approved the budget.", "The budget was approved by the committee."),
    (
        "Millions of people have read her novels.",
        "Her novels have been read by millions of people.",
    ),
    ("A storm destroyed the barn in March.", "The barn was destroyed by a storm in March."),
    ("Ann and Bob met.", "Bob and Ann met."),
    ("Ann and Bob", "Bob and Ann"),
    ("Add salt and pepper to the sauce.", "Add pepper and salt to the sauce."),
    ("You can pay by card or in cash.", "You can pay in cash or by card."),
    ("She speaks French, German and Polish.", "She speaks Polish, German and French."),
    ("We will leave in the morning.", "In the morning we will leave."),
    ("If it rains, the match is off.", "The match is off if it rains."),
    ("He quietly closed the door.", "He closed the door quietly."),
    ("She gave the keys to her brother.", "She gave her brother the keys."),
    ("Canberra is the capital of Australia.", "The capital of Australia is Canberra."),
    ("The train goes from Leeds to York.", "The train goes to York from Leeds."),
]
