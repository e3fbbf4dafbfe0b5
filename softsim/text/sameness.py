"""Whether two texts are the same text. No model is asked about those, so this takes no risk."""

import re
import unicodedata

from softsim.text.tokens import normalise

# Other compatibility forms say something: 10² is not 102.
_OTHER_FORMS = re.compile("[\ufb00-\ufb06\uff01-\uff9f\u2026]+")
_EMOJI_STYLE = "\ufe0f"
_MILLIWATTS = re.compile(r"(?<![^\W\d])m(?=Wh?\b)")
_CODE = re.compile(r"[=<>{}\[\]_\\|*^]")
_QUOTED = re.compile(r"""(?<!\S)(["'])([^\W\d][^"']{0,2000}+)(?<!\d)\1(?![^\s.,;:!?])""")
_FINAL_STOP = re.compile(r"""(?<=[\w%)"'])(?:[.!?。]++| [!?]++)$""")
_PAUSE = re.compile(
    r"""(?<=[\w%)"'])[.,;:!?]++(?=\s)"""
    r"|(?<=[^\W\d])[,。、—](?=[^\W\d])|(?<=\s)[,—](?=\s)"
    r"|(?<=[^\W\d]{2})-(?=[^\W\d]{2})"  # well-known
)
_BETWEEN_NUMBER_AND_UNIT = re.compile(r"(?<=\d)(?=[^\W\d])")


def same_text_key(text: str) -> str:
    """Equal for texts that differ only in case, spacing, Unicode form and the punctuation of prose.

    It is blank only for a blank text. In what looks like code, all but a final stop is kept.
    """
    text = normalise(text).replace(_EMOJI_STYLE, "").replace("−", "-")
    text = _OTHER_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = " ".join(text.split())
    # A megawatt is `MW`.
    text = _MILLIWATTS.sub("milli", text).lower()
    if not _CODE.search(text):
        text = _QUOTED.sub(r"\2", text)
        chunks = [chunk if _is_address(chunk) else _without_pauses(chunk) for chunk in text.split()]
        text = " ".join(chunks).strip() or text
    text = _FINAL_STOP.sub("", text)
    return " ".join(_BETWEEN_NUMBER_AND_UNIT.sub(" ", text).split())


def _is_address(chunk: str) -> bool:
    return "@" in chunk or "/" in chunk or chunk.startswith("-")


def _without_pauses(chunk: str) -> str:
    return _PAUSE.sub(" ", f" {chunk} ")
