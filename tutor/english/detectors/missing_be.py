"""Clauses that go from subject to description with no verb, as Chinese does."""

from collections.abc import Iterator

from tutor.english.clauses import Clause
from tutor.english.sentence import Edit, Sentence
from tutor.english.tokens import Role, Tag, Token

(MISSING_BE,) = RULES = ("missing-be",)

_BREAKS = (Tag.END, Tag.SUB, Tag.REL, "@pause", "so", "but")


def detect(sentence: Sentence) -> Iterator[Edit]:
    if sentence.is_note:
        return
    tokens = sentence.tokens
    for phrase in sentence.phrases:
        start = phrase.last + 1 + tokens[phrase.last + 1].is_any("alone", "here")
        if not _starts_description(tokens, start) or _verb_follows(tokens, start):
            continue
        clause = sentence.finder.clause_before(start)
        if clause and _needs_verb(sentence, clause):
            is_plural = clause.number is Role.PLURAL
            yield sentence.inserting(MISSING_BE, "are" if is_plural else "is", tokens[start])


def _starts_description(tokens: list[Token], start: int) -> bool:
    index = start
    while tokens[index].tag is Tag.ADV:
        index += 1
    token = tokens[index]
    if token.tag is Tag.ADJ:
        modifies = tokens[index + 1].is_any(Tag.NOUN, Tag.VERB, Tag.ADJ) or token.is_any(
            "relative", "available", "@guessed"
        )
        return not modifies and (Role.INNER not in token.labels or index > start)
    if token.tag is Tag.NUM:
        is_value = "@metric" in tokens[start - 1].labels or tokens[start - 1].is_any(
            "~score", "~rate"
        )
        return is_value and (index > start or tokens[1].lower == "the")
    if token.tag is Tag.VERB:
        return "@ing" in token.labels and tokens[start - 1].is_any("@subject", "@system")
    is_negated = tokens[start].lower == "not" and token.is_any(Tag.DET, Tag.PREP)
    return is_negated or (
        token.is_any("below", "above", "because") and tokens[index + 1].is_any(Tag.NUM, "of")
    )


def _verb_follows(tokens: list[Token], start: int) -> bool:
    """Whether the subject gets a verb later: "the cases hardest to find are rare"."""
    for index in range(start, len(tokens)):
        token = tokens[index]
        if token.is_any(*_BREAKS) or (token.lower == "and" and tokens[index + 1].tag is Tag.DET):
            return token.tag is not Tag.END and _has_orphan_verb(tokens, index)
        if Role.FINITE in token.labels:
            return True
    return False


def _has_orphan_verb(tokens: list[Token], start: int) -> bool:
    return any(
        tokens[index - 1].text == "," and Role.FINITE in tokens[index].labels
        for index in range(start + 1, len(tokens))
    )


def _needs_verb(sentence: Sentence, clause: Clause) -> bool:
    tokens = sentence.tokens
    opener = tokens[clause.opener]
    first = tokens[clause.opener + 1]
    earlier = tokens[1 : clause.opener]
    has_verb_before = any(token.is_any(Role.FINITE, Role.IMPERATIVE) for token in earlier)
    if (
        first.tag is Tag.NUM
        and tokens[clause.opener + 2].tag is not Tag.NOUN
        and not first.is_any("@several")
    ):
        return False
    # "Recall low, precision high" is a note, but "the recall low" is a sentence.
    is_prose = first.is_any("@article", "@possessive", "@subject", "this", "these") or (
        tokens[clause.verb].tag is Tag.ADV and bool(sentence.clauses)
    )
    if clause.subject is None and tokens[clause.verb].tag is not Tag.ADV:
        return False
    if opener.tag is Tag.SUB:
        return "@wh" not in opener.labels or opener.lower == "when"
    if opener.is_any("so", "but"):
        return is_prose and opener.tag is Tag.CONJ
    if opener.text == ",":
        # After a full clause this may be an ellipsis: "recall is high, the precision low".
        is_after_condition = tokens[1].tag is Tag.SUB and not any(
            Role.MAIN in t.labels for t in tokens
        )
        return (
            is_prose
            and (is_after_condition or not has_verb_before)
            and "@comparative" not in tokens[clause.opener + 2].labels
        )
    if opener.tag is Tag.START:
        is_correlative = "@comparative" in tokens[2].labels or tokens[2].is_any("more", "less")
        return (
            is_prose or first.is_any(Tag.DET, Tag.PRON) or tokens[clause.verb].is_any("not", "more")
        ) and not is_correlative
    return opener.tag is Tag.VERB and is_prose and opener.is_any("~think", "~mean")
