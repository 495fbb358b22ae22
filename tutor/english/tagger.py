"""Gives each token one part of speech, reading from left to right.

The text may be ungrammatical, so agreement is never evidence: in "the model miss many cases",
"miss" must still come out as the verb.
"""

from collections.abc import Iterator
from itertools import pairwise

from tutor.english.tokens import Role, Tag, Token

_INSIDE_PHRASE = (Tag.DET, Tag.POSS, Tag.NUM, Tag.PREP)
_OPENERS = (Tag.START, Tag.MARK, Tag.SUB, Tag.CONJ)
_NOMINAL = ("@noun", "@adjective", "@name", "@cardinal")
_OBJECT_START = ("@determiner", "@object", "@cardinal")
_SEGMENT_END = (Tag.END, "@pause", "@subordinator", "@wh", "that", "than", "but", "so")
_HORIZON = 16


def tag(tokens: list[Token]) -> None:
    _Tagger(tokens).run()


class _Tagger:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.index = 0
        # The nearest tokens to the left that are not adverbs.
        self.previous = self.before_previous = tokens[0]
        self.last_verb = tokens[0]
        self.clauses_without_verb = 1
        self.clause_may_have_begun = False
        # True inside an opening "if ..." or "because ..." clause.
        self.main_clause_is_owed = False

    @property
    def following(self) -> Token:
        return self.tokens[self.index + 1]

    def run(self) -> None:
        for index, token in enumerate(self.tokens[1:-1], start=1):
            self.index = index
            token.tag = self._closed_tag(token) or self._open_tag(token)
            token.labels.add(token.tag)
            if token.tag is not Tag.ADV:
                self._advance(token)

    def _advance(self, token: Token) -> None:
        if token.tag is Tag.VERB:
            if role := self._verb_role(token):
                token.labels.add(role)
            if role in (Role.FINITE, Role.IMPERATIVE):
                self.clauses_without_verb = max(0, self.clauses_without_verb - 1)
                self.clause_may_have_begun = "@reporting" in token.labels
            self.last_verb = token
        elif (
            token.tag is Tag.SUB
            and self.clauses_without_verb
            and "@wh" not in token.labels
            and self.previous.tag in _OPENERS
        ):
            self.main_clause_is_owed = True
        elif token.tag in (Tag.SUB, Tag.REL):
            self.clauses_without_verb += 1
        elif token.text == "," and self.main_clause_is_owed:
            self.clauses_without_verb, self.main_clause_is_owed = 1, False
        elif token.is_any(";", ":", "so", "but"):
            self.clauses_without_verb = 1
        elif token.tag in _OPENERS:
            self.clause_may_have_begun = True
        self.before_previous, self.previous = self.previous, token

    def _closed_tag(self, token: Token) -> Tag | None:
        labels = token.labels
        if "@two-faced" in labels:
            return self._two_faced_tag(token)
        if "@determiner" in labels:
            return self._determiner_tag(token)
        if "@preposition" in labels:
            return Tag.SUB if "@subordinator" in labels and self._opens_clause() else Tag.PREP
        for label, tag in _FIXED_TAGS:
            if label in labels:
                return tag
        return None

    def _two_faced_tag(self, token: Token) -> Tag | None:
        previous, following = self.previous, self.following
        match token.lower:
            case "to":
                return Tag.TO if self._infinitive_follows() else Tag.PREP
            case "that":
                return self._that_tag(token)
            case "so":
                grades = following.is_any("@adjective", "@adverb", "many", "few", "much", "little")
                return (
                    Tag.ADV
                    if grades and not self._verbs_ahead() + (previous.text == ",")
                    else Tag.CONJ
                )
            case "once" | "provided":
                opens = previous.tag in _OPENERS and following.is_any(
                    "@determiner", "@subject", "@noun", "that"
                )
                return Tag.SUB if opens else None
            case "yet":
                return (
                    Tag.ADV
                    if self.tokens[self.index - 1].is_any("not", "n't", "~have", "as")
                    else Tag.CONJ
                )
            case "because":
                return Tag.PREP if following.lower == "of" else Tag.SUB
            case "which" | "who":
                return Tag.REL if previous.is_any(Tag.NOUN, Tag.PRON, Tag.NUM, ",") else Tag.SUB
            case "like":
                return (
                    Tag.VERB if previous.is_any("@subject", "@modal", "~do", Tag.TO) else Tag.PREP
                )
            case "about" | "around" | "over" | "under":
                return Tag.ADV if "@cardinal" in following.labels else Tag.PREP
        return Tag.POSS if token.text[0] in "'’" else None

    def _that_tag(self, token: Token) -> Tag:
        previous = self.previous
        if self.following.lower == "of":
            return Tag.PRON
        if previous.is_any(Tag.NOUN, Tag.NUM, "those", "@indefinite"):
            return Tag.REL
        if previous.is_any(Tag.VERB, Tag.ADJ, Tag.PRON, "so", "and"):
            return Tag.SUB
        return self._determiner_tag(token)

    def _determiner_tag(self, token: Token) -> Tag:
        following = self.following
        if "@pronoun" not in token.labels:
            return Tag.DET
        after = self._ahead(2)
        if "@grading" in token.labels and following.is_any("@adjective", "@adverb", "@participle"):
            modifies_noun = after.is_any("@noun") and not following.is_any("@comparative")
            if self.previous.tag is Tag.DET or not (modifies_noun or "@noun" in following.labels):
                return Tag.ADV
        if token.is_any("this", "that") and "@verb" in following.labels:
            acts = following.is_any("@s", "@past") or _verb_bias(following) > 0
            acts = acts and (self.previous.tag is not Tag.PREP or "@noun" not in following.labels)
            has_own_verb = _is_surely_finite(after) and "@causative" not in following.labels
            if acts and not has_own_verb and after.lower != "of":
                return Tag.PRON
        if token.is_any("all", "both", "each") and self.previous.is_any(
            Tag.NOUN, "@subject", "~be"
        ):
            return (
                Tag.DET
                if following.is_any("@noun", "@determiner") or after.is_any("@noun")
                else Tag.ADV
            )
        if "@several" in token.labels and "@s" in following.labels:
            return Tag.DET
        if following.is_any(*_NOMINAL) or (
            token.is_any("all", "both", "half", "such") and following.is_any("@determiner")
        ):
            return Tag.DET
        modifier = following.is_any("@participle", "@ing", "@adverb", "@grading")
        return Tag.DET if modifier and after.is_any(*_NOMINAL) else Tag.PRON

    def _open_tag(self, token: Token) -> Tag:
        labels = token.labels
        if "@verb" in labels and self._is_verb(token):
            return Tag.VERB
        is_modifier = "@adjective" in labels or "@participle" in labels or "@ing" in labels
        if (
            token.is_any("only", "very")
            and self.previous.is_any("the", "@possessive")
            and "@noun" in self.following.labels
        ):
            return Tag.ADJ
        if "@adverb" in labels:
            describes = self.following.is_any("@noun") or self.previous.is_any("~be", Tag.DET)
            grades = self.following.is_any("@comparative", "@participle", "too", "more", "less")
            return Tag.ADJ if is_modifier and describes and not grades else Tag.ADV
        if "@noun" in labels:
            return Tag.NOUN if "@adjective" not in labels or self._heads_phrase() else Tag.ADJ
        if "@ing" in labels and "@adjective" not in labels and not self.following.is_any("@noun"):
            return Tag.NOUN
        return Tag.ADJ if is_modifier else Tag.NOUN if "@verb" in labels else Tag.MARK

    def _heads_phrase(self) -> bool:
        """Whether a word like "positive" or "total" is a noun here."""
        if self.previous.is_any("false", "true") or self.previous.tag is Tag.NOUN:
            return self.previous.tag is not Tag.NOUN or "@class-name" not in self._ahead(0).labels
        following = self.following
        if following.is_any("and", "or", ",") and self._ahead(2).is_any("@adjective", "@cardinal"):
            return False
        in_phrase = self.previous.is_any(Tag.DET, Tag.ADJ, Tag.NUM, Tag.POSS)
        return in_phrase and not following.is_any(*_NOMINAL)

    def _is_verb(self, token: Token) -> bool:
        labels, previous = token.labels, self.previous
        if "@auxiliary" in labels:
            return True
        if "@s" in labels and previous.tag is Tag.DET and "@several" in previous.labels:
            return False
        if "@ing" in labels:
            return self._is_ing_verb(token)
        if previous.is_any(Tag.TO, "@modal") or self._follows_auxiliary_do():
            return True
        if "@base" not in labels and "@s" not in labels:
            return self._is_ed_verb(token)
        if not token.is_any("@noun", "@adjective", "@adverb"):
            ends_phrase = self._follows_attribute() and self.before_previous.tag is Tag.DET
            return not previous.is_any(Tag.DET, Tag.POSS) and not (
                ends_phrase and _is_surely_finite(self.following)
            )
        if previous.tag in _INSIDE_PHRASE and not self._follows_numbered_noun():
            return previous.tag is Tag.PREP and self.following.is_any("@article", "@possessive")
        if previous.is_any("@subject", Tag.REL) and self.clauses_without_verb:
            return previous.lower != "it" or not _is_surely_finite(self.following)
        return self._verb_evidence(token) > 0

    def _is_ing_verb(self, token: Token) -> bool:
        if self.previous.is_any(Tag.DET, Tag.POSS, Tag.NUM) or self._follows_attribute():
            return False
        if token.is_any("@noun", "@adjective"):
            is_progressive = "~be" in self.previous.labels and "@adjective" not in token.labels
            if "@adjective" in token.labels:
                return self.following.is_any("@determiner", "@object")
            objects = ("@adjective", "@plural") if "@abstract" in token.labels else _NOMINAL
            return is_progressive or self.following.is_any(*_OBJECT_START, *objects)
        return True

    def _is_ed_verb(self, token: Token) -> bool:
        previous = self.previous
        modifies = self.following.is_any("@noun", "@adjective") and "@participle" in token.labels
        if "@adjective" in token.labels:
            return self.following.is_any("@article") or previous.is_any("@subject")
        if previous.is_any(Tag.DET, Tag.POSS) or self._follows_attribute():
            return False
        if previous.is_any("~have"):
            return not (modifies and "@past-modifier" in token.labels)
        return not modifies or previous.is_any(Tag.NOUN, Tag.PRON, Tag.REL, Tag.CONJ, "~be")

    def _verb_evidence(self, token: Token) -> int:
        """Above zero when a word that could also be a noun or an adjective is a verb here."""
        previous, following = self.previous, self.following
        if (
            token.is_any("~need", "~help")
            and previous.tag is Tag.NOUN
            and "@base" in following.labels
            and "@tensed" not in following.labels
        ):
            return 1
        score = _verb_bias(token) + _object_evidence(following)
        if following.lower == "that" and "@reporting" not in token.labels:
            score -= 4
        if self.tokens[self.index - 1].tag is Tag.ADV and "@adjective" not in token.labels:
            score += 2
        if previous.tag is Tag.VERB and not (
            "@ing" in previous.labels
            and "@s" in token.labels
            and self.before_previous.tag is Tag.NOUN
        ):
            if "@participle" in token.labels and previous.is_any("~be", "~have"):
                return 1
            takes_object = following.is_any("@determiner", "@object")
            return score - (3 if takes_object or previous.is_any("~be", "~help") else 9)
        if previous.tag in _OPENERS:
            return score + self._parallel_evidence(token)
        if self._follows_attribute():
            return score - (2 if self.before_previous.tag is Tag.NOUN else 7)
        if previous.is_any("@plural", Tag.PRON):
            score += 3
        elif "@base" in token.labels and _verb_bias(token) < 0:
            score -= 3 if token.is_any("@rarely-verb", "@guessed") else 1
        # In "the score strikes a balance", the next word has the better claim.
        if following.is_any("@s", "@past", "@guessed") and self._ahead(2).is_any(*_OBJECT_START):
            score -= 4
        return score + self._clause_evidence()

    def _parallel_evidence(self, token: Token) -> int:
        """A verb with no subject before it is an order, or shares an earlier verb's subject."""
        if self.previous.tag is Tag.CONJ and self.last_verb.tag is Tag.VERB:
            return -4 if self._verbs_ahead() or "@adjective" in token.labels else -1
        if "@s" in token.labels:
            return -3
        return -1 if self.following.is_any("@article", "@possessive", "that") else -3

    def _clause_evidence(self) -> int:
        verbs_ahead = self._verbs_ahead()
        if self.clauses_without_verb > verbs_ahead:
            has_rival = any(
                "@verb" in token.labels
                and not token.is_any("@rarely-verb", "@ing")
                and not before.is_any("@determiner", "to")
                for before, token in self._pairs_ahead()
            )
            return 3 if has_rival else 4
        if verbs_ahead:
            return -4
        return (
            2 if "@causative" in self.last_verb.labels else 1 if self.clause_may_have_begun else -3
        )

    def _verb_role(self, token: Token) -> Role | None:
        labels, previous = token.labels, self.previous
        if previous.is_any(Tag.TO, "@modal") or self._follows_auxiliary_do():
            return Role.INFINITIVE
        if "@tensed" in labels:
            return Role.FINITE
        if "@ing" in labels or previous.is_any("~be", "~have", "~get", Tag.PREP):
            return Role.FINITE if "@s" in labels and previous.tag is Tag.VERB else None
        if "@s" in labels:
            return Role.FINITE
        return self._base_role(token) if "@base" in labels else self._past_role(token)

    def _base_role(self, token: Token) -> Role | None:
        previous, last_verb = self.previous, self.last_verb
        if "@participle" in token.labels and self.following.is_any("@preposition"):
            return self._past_role(token)
        if previous.tag is Tag.CONJ and last_verb.is_any(Role.INFINITIVE, Role.IMPERATIVE):
            return Role.INFINITIVE
        if previous.tag in _OPENERS and (
            previous.tag is not Tag.CONJ or last_verb.tag is Tag.START
        ):
            return Role.IMPERATIVE
        is_complement = "@causative" in last_verb.labels and not self.clauses_without_verb
        if previous.tag is Tag.VERB or (is_complement and not self.clause_may_have_begun):
            return Role.INFINITIVE
        return Role.FINITE

    def _past_role(self, token: Token) -> Role | None:
        if "@past" not in token.labels or not self.previous.is_any(
            Tag.NOUN, Tag.PRON, Tag.REL, Tag.NUM
        ):
            return None
        is_active = self.previous.is_any("@subject") or self.following.is_any("@determiner")
        return Role.FINITE if is_active or self.clauses_without_verb > self._verbs_ahead() else None

    def _follows_auxiliary_do(self) -> bool:
        negated = self.tokens[self.index - 1].tag is Tag.ADV and self._adverbs_include_not()
        return "~do" in self.previous.labels and negated

    def _adverbs_include_not(self) -> bool:
        return any(t.is_any("not", "n't") for t in self.tokens[max(0, self.index - 2) : self.index])

    def _follows_attribute(self) -> bool:
        """Whether the previous word is an adjective that still awaits its noun."""
        return self.previous.tag is Tag.ADJ and self.tokens[self.index - 1] is self.previous

    def _follows_numbered_noun(self) -> bool:
        """As in "model 2 misses" and "a recall of 33% means"."""
        is_value = self.previous.tag is Tag.NUM and "@several" not in self.previous.labels
        is_number = self.previous.tag is Tag.NUM and "@numbered" in self.before_previous.labels
        return is_number or (is_value and self.before_previous.lower == "of")

    def _infinitive_follows(self) -> bool:
        offset = (
            2 if "@adverb" in self.following.labels and "@verb" not in self.following.labels else 1
        )
        verb, after = self._ahead(offset), self._ahead(offset + 1)
        if "@verb" not in verb.labels or "@ing" in verb.labels:
            return False
        if after.is_any("@article", "@possessive", "@object"):
            return True
        if "@base" not in verb.labels:
            return not verb.is_any("@noun", "@adjective") and not after.is_any(
                "@noun", "@adjective"
            )
        if not verb.is_any("@noun", "@adjective"):
            return True
        if "@takes-to" in self.previous.labels:
            return False
        return (
            _verb_bias(verb) >= 0
            or self.previous.tag in (Tag.ADJ, Tag.START)
            or "@takes-infinitive" in self.previous.labels
        )

    def _opens_clause(self) -> bool:
        """Whether "as", "since", "after" or "before" has a clause after it."""
        if self.following.is_any("@subject", "there"):
            return True
        if self._ahead(0).lower == "as" and "@labelling" in self.last_verb.labels:
            return self.previous.text == "," or (
                self.following.lower == "the" and self._verbs_ahead() > 0
            )
        has_room = not self.clauses_without_verb or self.previous.tag in _OPENERS
        is_causal = self._ahead(0).lower == "since"
        return is_causal or (has_room and self._verbs_ahead(likely=True) > 0)

    def _verbs_ahead(self, likely: bool = False) -> int:
        """How many words before the next break are finite verbs: surely, or at least likely."""
        count = 0
        for before, token in self._pairs_ahead():
            if "@verb" in token.labels or "@modal" in token.labels:
                is_likely = likely and token.is_any("@s", "@past") and _verb_bias(token) >= 0
                is_governed = before.is_any("to", "@modal", "not", "n't", "@article", "and", "or")
                count += (is_likely or _is_surely_finite(token)) and not is_governed
        return count

    def _pairs_ahead(self) -> Iterator[tuple[Token, Token]]:
        """Each token up to the next break, with the one before it."""
        window = self.tokens[self.index : self.index + _HORIZON]
        for offset, (before, token) in enumerate(pairwise(window)):
            is_break = token.is_any(*_SEGMENT_END) and token.lower != "as"
            if is_break or (token.lower == "and" and offset > 1):
                return
            yield before, token

    def _ahead(self, offset: int) -> Token:
        return self.tokens[min(self.index + offset, len(self.tokens) - 1)]


_FIXED_TAGS = (
    ("@name", Tag.NOUN),
    ("@cardinal", Tag.NUM),
    ("@pronoun", Tag.PRON),
    ("@conjunction", Tag.CONJ),
    ("@subordinator", Tag.SUB),
    ("@wh", Tag.SUB),
    ("@modal", Tag.VERB),
    ("@tensed", Tag.VERB),
)


def _is_surely_finite(token: Token) -> bool:
    if token.is_any("@tensed", "have", "do"):
        return True
    if "@past" in token.labels:
        return not token.is_any("@participle", "@noun")
    return token.is_any("@s", "@base") and not token.is_any("@noun", "@adjective", "be")


def _verb_bias(token: Token) -> int:
    if "@rarely-verb" in token.labels:
        return -5
    if token.is_any("@mostly-noun", "@adjective", "@guessed"):
        return -2
    return 2


def _object_evidence(following: Token) -> int:
    """What the next word says about whether this one is a verb."""
    if following.lower == "of" or _is_surely_finite(following):
        return -4
    if following.is_any(*_OBJECT_START):
        return 3
    if following.is_any("@adjective", "@adverb", "@wh"):
        return 1
    if following.is_any("@s", "@base") and _verb_bias(following) > 0:
        return -2
    return -1 if following.is_any(Tag.END, "@pause", "=") else 0
