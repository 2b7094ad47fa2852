"""Wording that several forms of item share."""


def topic_form(noun: str) -> str:
    """The noun with 은 or 는. It must end in a Hangul syllable, perhaps before a gloss in brackets."""
    last = (noun[: noun.rindex("(")] if noun.endswith(")") else noun)[-1]
    assert "가" <= last <= "힣", noun
    return noun + ("은" if (ord(last) - ord("가")) % 28 else "는")
