"""Singular countable nouns that stand with no article."""

from collections.abc import Iterator

from tutor.english.inflection import indefinite_article
from tutor.english.phrases import Phrase
from tutor.english.sentence import Edit, Sentence
from tutor.english.tokens import Role, Tag, Token

MISSING_THE, MISSING_A, GENERAL_PLURAL = RULES = ("missing-the", "missing-a", "general-plural")

_BEFORE_A_NOUN = (Tag.START, Tag.VERB, Tag.PREP, Tag.SUB, Tag.ADV)


def detect(sentence: Sentence) -> Iterator[Edit]:
    tokens = sentence.tokens
    if sentence.is_note or not any(token.is_any(Role.FINITE, Role.IMPERATIVE) for token in tokens):
        return
    for phrase in sentence.phrases:
        if _lacks_article(tokens, phrase):
            yield _edit(sentence, phrase)


def _lacks_article(tokens: list[Token], phrase: Phrase) -> bool:
    head, before, after = tokens[phrase.head], tokens[phrase.first - 1], tokens[phrase.last + 1]
    if not {Role.BARE, Tag.NOUN, "@singular"} <= head.labels or phrase.head != phrase.last:
        return False
    if not head.is_any("@countable", "@counted") or head.is_any("@either-number", "@plural"):
        return False
    is_title = "@capitalised" in head.labels and phrase.head > 1
    if is_title or after.is_any(Tag.NUM, Tag.NOUN, "@operator", ":"):
        return False
    if _may_be_misread(tokens, phrase) or _is_idiom(tokens, phrase):
        return False
    if Role.SUBJECT in head.labels:
        return before.lower != "and" or tokens[phrase.first - 2].tag is not Tag.NOUN
    # One article can serve a whole list, and a pair often has none: "doctor and patient".
    return before.is_any(*_BEFORE_A_NOUN) and not (
        after.is_any("and", "or")
        and Role.BARE in tokens[phrase.last + 2].labels
        and not tokens[phrase.last + 2].is_any(Role.SUBJECT, Tag.ADJ)
    )


def _may_be_misread(tokens: list[Token], phrase: Phrase) -> bool:
    """Whether the phrase could be a verb, or a piece of a longer phrase."""
    head, before, after = tokens[phrase.head], tokens[phrase.first - 1], tokens[phrase.last + 1]
    earlier = tokens[max(phrase.first - 2, 0)]
    if "@base" in head.labels and after.is_any(Tag.DET, "@object") and before.tag is not Tag.PREP:
        return True
    if (
        "@base" in head.labels
        and phrase.first == phrase.head
        and before.is_any("to", "that", Tag.ADV)
    ):
        return Role.SUBJECT not in head.labels
    goes_on = after.tag is Tag.ADJ or (after.tag is Tag.VERB and "@ing" in after.labels)
    continues = before.tag is Tag.NOUN or (
        before.is_any("@ing")
        and earlier.is_any(Tag.NOUN, Tag.DET, Tag.ADJ)
        and earlier.lower != "worth"
    )
    is_in_list = (
        after.text == ","
        and Role.BARE in tokens[phrase.last + 2].labels
        and Role.SUBJECT not in tokens[phrase.last + 2].labels
        and any(token.is_any("and", "or") for token in tokens[phrase.last : phrase.last + 6])
    )
    return goes_on or continues or is_in_list


def _is_idiom(tokens: list[Token], phrase: Phrase) -> bool:
    """Set phrases that have no article: "per class", "by mistake", "the choice of model"."""
    head, before = tokens[phrase.head], tokens[phrase.first - 1]
    if before.is_any("what", "which", "whichever", "whatever") or (
        tokens[phrase.first].is_any("last", "next") and "@period" in head.labels
    ):
        return True
    is_alone = phrase.first == phrase.head
    if before.is_any("per", "versus", "vs") or (
        tokens[phrase.last + 1].is_any("by", "after", "to")
        and tokens[min(phrase.last + 2, len(tokens) - 1)].lower == head.lower
    ):
        return True
    if before.lower == "of" and tokens[phrase.first - 2].is_any("@sorting"):
        return True
    if before.is_any("as", "@labelling", "~say", "~answer", "~output") and head.is_any(
        "@class-name", "attack"
    ):
        return True
    if "@sometimes-mass" in head.labels:
        return not any(
            token.is_any("@descriptive", "@superlative")
            for token in tokens[phrase.first : phrase.head]
        ) or head.is_any("error", "email")
    return (
        is_alone
        and before.tag is Tag.PREP
        and (before.is_any("by", "without") or "@idiomatic" in head.labels)
    )


def _edit(sentence: Sentence, phrase: Phrase) -> Edit:
    tokens = sentence.tokens
    first, head = tokens[phrase.first], tokens[phrase.head]
    cue = sentence.as_inner_word(head)
    if _is_definite(tokens, phrase):
        return sentence.inserting(MISSING_THE, "the", first, cue)
    if "@counted" in head.labels and not _is_one_thing(sentence, phrase):
        return sentence.replacing(GENERAL_PLURAL, head, sentence.inflected(head, "plural"), cue)
    return sentence.inserting(MISSING_A, indefinite_article(first.text), first, cue)


def _is_definite(tokens: list[Token], phrase: Phrase) -> bool:
    head, before, after = tokens[phrase.head], tokens[phrase.first - 1], tokens[phrase.last + 1]
    modifiers = tokens[phrase.first : phrase.head]
    if any(token.is_any("@superlative", "@identifying") for token in modifiers):
        return True
    if "@counted" in head.labels:
        is_owned = after.is_any(Role.FINITE) and after.is_any("@modal") and "@person" in head.labels
        return is_owned and not modifiers
    if any("@descriptive" in token.labels for token in modifiers):
        return False
    if after.lower == "of":
        return not (
            before.is_any("~have", "with", "as", "~achieve", "~reach")
            and tokens[phrase.last + 2].tag is Tag.NUM
        )
    introduces = before.is_any("~have", "~need") or ("~be" in before.labels and not modifiers)
    is_existential = "~be" in before.labels and tokens[phrase.first - 2].lower == "there"
    return "@given" in head.labels and not introduces and not is_existential


def _is_one_thing(sentence: Sentence, phrase: Phrase) -> bool:
    tokens = sentence.tokens
    before = tokens[phrase.first - 1]
    if before.is_any("is", "was"):
        return True
    verbs = [tokens[clause.verb] for clause in sentence.clauses if clause.subject == phrase]
    if verbs:
        return verbs[0].is_any("@s", "was")
    # "Missing a case is worse than a false alarm" compares single events.
    compares = before.lower == "than" and any(token.is_any("a", "an") for token in tokens)
    return compares or (before.is_any("@ing") and tokens[phrase.first - 2].tag is Tag.START)
