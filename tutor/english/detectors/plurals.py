"""Nouns whose number does not fit the words that count them."""

from collections.abc import Iterator

from tutor.english.phrases import Phrase
from tutor.english.sentence import Edit, Sentence
from tutor.english.tokens import Role, Tag, Token

PLURAL_NEEDED, SINGULAR_NEEDED = RULES = ("plural-needed", "singular-needed")

_PLURAL_DETERMINERS = {"this": "these", "that": "those", "another": "other"}


def detect(sentence: Sentence) -> Iterator[Edit]:
    tokens = sentence.tokens
    for phrase in sentence.phrases:
        head = tokens[phrase.head]
        if head.tag is not Tag.NOUN or phrase.head != phrase.last:
            continue
        if tokens[phrase.last + 1].tag is Tag.ADJ and "@adjective" in head.labels:
            continue
        if head.is_any("@mass", "@either-number", "@name", "@unknown"):
            continue
        if "@plural" in head.labels:
            if edit := _singular_edit(sentence, phrase):
                yield edit
        elif cue := _plural_cue(tokens, phrase):
            plural = sentence.inflected(head, "plural")
            if "@guessed" not in head.labels or sentence.lexicon.is_word(plural):
                yield sentence.replacing(PLURAL_NEEDED, head, plural, cue)


def _counters(tokens: list[Token], phrase: Phrase) -> list[Token]:
    """The determiners and numbers of the head itself, and not of its owner."""
    counters: list[Token] = []
    for index in range(phrase.first, phrase.head):
        token = tokens[index]
        if token.tag is Tag.POSS:
            counters = []
        elif token.is_any(Tag.DET, Tag.NUM, "@several") and not tokens[index - 1].is_any(
            Tag.NOUN, "$", "£", "€", "¥"
        ):
            counters.append(token)
    return counters


def _plural_cue(tokens: list[Token], phrase: Phrase) -> str | None:
    head = tokens[phrase.head]
    counters = _counters(tokens, phrase)
    if "@singular" not in head.labels or _shares_later_head(tokens, phrase):
        return None
    if any("@single" in token.labels for token in counters):
        is_a_few = any(token.is_any("few") for token in counters)
        return "a few" if is_a_few and "@abstract" not in head.labels else None
    is_counted = "@counted" in head.labels
    for token in counters:
        if "@several" in token.labels and ("@abstract" not in head.labels or is_counted):
            return token.lower
        if is_counted and "@amount" in token.labels:
            return token.lower
    return _cue_before_of(tokens, phrase)


def _cue_before_of(tokens: list[Token], phrase: Phrase) -> str | None:
    """As in "one of the", "the number of" and "most of the"."""
    head = tokens[phrase.head]
    if tokens[phrase.first - 1].lower != "of" or "@abstract" in head.labels:
        return None
    part = tokens[phrase.first - 2]
    is_share = part.is_any("@partitive", "@percentage", "@fraction", "@share")
    is_choice = part.is_any("one", "each", "~number", "@several") and "@group" not in head.labels
    if part.is_any("those", "these"):
        return None
    if is_choice and ("@countable" in head.labels or "@counted" in head.labels):
        return f"{part.lower} of"
    return (
        f"{part.lower} of"
        if is_share and "@counted" in head.labels and head.lower != "sample"
        else None
    )


def _shares_later_head(tokens: list[Token], phrase: Phrase) -> bool:
    """As in "the two training and test sets" or "both the model and the baseline"."""
    if tokens[phrase.first].lower == "both" and any(
        t.lower == "and" for t in tokens[phrase.first :]
    ):
        return not tokens[phrase.last + 1].is_any(Role.FINITE, ",")
    if not tokens[phrase.last + 1].is_any("and", "or"):
        return False
    later = tokens[phrase.last + 2 : phrase.last + 5]
    modifies = "@counted" not in tokens[phrase.head].labels or tokens[phrase.head].is_any(
        "@adjective"
    )
    return modifies and any(
        token.tag is Tag.NOUN
        and "@plural" in token.labels
        and not token.is_any("@class-name", "~alarm")
        for token in later[1:]
    )


def _singular_edit(sentence: Sentence, phrase: Phrase) -> Edit | None:
    tokens = sentence.tokens
    head = tokens[phrase.head]
    counters = _counters(tokens, phrase)
    if len(counters) != 1 or "@single" not in counters[0].labels or "@singular" in head.labels:
        return None
    may_be_verb = "@s" in head.labels and tokens[phrase.head - 1].is_any(Tag.NOUN, Tag.NUM)
    if (may_be_verb and "@counted" not in head.labels) or "@guessed" in head.labels:
        return None
    counter = counters[0]
    verb = next((tokens[each.verb] for each in sentence.clauses if each.subject == phrase), None)
    is_one = (verb or tokens[phrase.first - 1]).is_any("@s", "is", "was") and (
        verb is not None or "~be" in tokens[phrase.first - 1].labels
    )
    is_one = is_one or (verb is None and "@counted" not in head.labels)
    if counter.lower == "another" or (not is_one and counter.lower in _PLURAL_DETERMINERS):
        plural = _PLURAL_DETERMINERS[counter.lower]
        return sentence.replacing(SINGULAR_NEEDED, counter, plural, counter.lower)
    if not is_one and "@article" in counter.labels and Role.FIRST in counter.labels:
        words = sentence.text[tokens[phrase.first + 1].start : head.end]
        return Edit(SINGULAR_NEEDED, counter.start, head.end, words, counter.lower)
    return sentence.replacing(
        SINGULAR_NEEDED, head, sentence.inflected(head, "singular"), counter.lower
    )
