"""The small words of English that say how the others relate."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


NEGATIONS = _words("not no never nothing none nobody neither nor without cannot")
DETERMINERS = _words("a an the this these those its their his our your my both either also")
BE = _words("is are was were be been being am 'm 're")
AUXILIARIES = BE | _words("has have had having do does did will would 've 'll 'd")
COORDINATORS = _words("and or nor but plus & while whereas")
PREPOSITIONS = _words(
    "of in on at to from for by with into onto over under above below after before behind during"
    " through throughout across against between among near beside about around within since until"
    " towards toward upon via per than as without despite beneath along inside outside 's"
)
SUBORDINATORS = _words(
    "because if when although though unless once whenever where that which who whom whose so"
)
FUNCTION_WORDS = (
    DETERMINERS | AUXILIARIES | COORDINATORS | PREPOSITIONS | SUBORDINATORS | {"not", "there"}
)
# What holds of A and B with one of these between them holds of B and A too.
BOTH_WAYS = BE | _words(
    "with near beside next opposite alongside versus vs marry married marries meet met meets"
    " equal equals same similar different differs resembles resemble resembled borders"
    " collided argued dated divorced aka together = ≠ × +"
)
AS_SUBJECT = {"me": "i", "him": "he", "her": "she", "us": "we", "them": "they"}
NUMBER_WORDS = {
    word: str(value)
    for words, values in [
        ("zero one two three four five six seven eight nine ten eleven twelve", range(13)),
        ("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", range(13, 20)),
        ("twenty thirty forty fifty sixty seventy eighty ninety", range(20, 100, 10)),
    ]
    for word, value in zip(words.split(), values, strict=True)
}
MULTIPLIERS = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
