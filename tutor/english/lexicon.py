"""What each word can be, out of context.

A word's labels are its own spelling, `~lemma` for each lemma, and `@class` for each class and form.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from tutor.english.inflection import possible_stems, with_ending, with_ly, with_s
from tutor.english.rulebook import Vocabulary
from tutor.english.wordlist import WordList

FORMS = {
    "noun": ("singular", "plural"),
    "verb": ("base", "s", "past", "participle", "ing"),
    "adjective": ("plain", "comparative", "superlative"),
}
_PART_OF_SPEECH = {form: part for part, forms in FORMS.items() for form in forms}
_ADJECTIVE_ENDINGS = ("ous", "ful", "less", "able", "ible", "ive", "ic", "al", "ish")
_VERB_ENDINGS = ("ise", "ize", "ify")
_CACHED_WORDS = 4096


class Reading(Struct, frozen=True):
    lemma: str
    form: str


class Word(Struct, frozen=True):
    labels: frozenset[str]
    readings: tuple[Reading, ...] = ()

    def lemma(self, part: str) -> str | None:
        return next((each.lemma for each in self.readings if each.form in FORMS[part]), None)


class Lexicon:
    """Listed words are described by the vocabulary, and the rest guessed from their relatives."""

    def __init__(self, vocabulary: Vocabulary, common: WordList, rare: WordList) -> None:
        self.common = common
        self._rare = rare
        self.tables = {name: _pairs(table) for name, table in vocabulary.tables.items()}
        members = {name: _members(name, vocabulary.classes) for name in vocabulary.classes}
        members |= {name: set(table) for name, table in self.tables.items()}
        self._classes: dict[str, set[str]] = defaultdict(set)
        for name, words in members.items():
            for word in words:
                self._classes[word].add(f"@{name}")
        # "Labelled" shares the verb classes of "label", and not its noun classes.
        self._foreign_classes = {part: _classes_foreign_to(part, members) for part in FORMS}
        self._readings: dict[str, list[Reading]] = defaultdict(list)
        for part in FORMS:
            for lemma in sorted(members.get(part, ())):
                for spelling, reading in self._paradigm(lemma, part):
                    self._readings[spelling].append(reading)
        self._closed = {word for name in CLOSED_CLASSES for word in members.get(name, ())}
        self.listed = sorted({*self._readings, *self._closed})
        self.class_names = {*members, *FORMS, *_PART_OF_SPEECH, "guessed", "unknown"}
        self.word = lru_cache(_CACHED_WORDS)(self._describe)

    def is_word(self, spelling: str) -> bool:
        return (
            spelling in self._readings
            or spelling in self._closed
            or spelling in self.common
            or spelling in self._rare
        )

    def inflected(self, spelling: str, form: str) -> str:
        """`spelling` in another form: one of `FORMS`, `adverb`, or the name of a table."""
        if form in self.tables:
            return self._replacement(spelling, self.tables[form])
        if form == "adverb":
            return self.tables["irregular-adverb"].get(spelling) or with_ly(spelling)
        return self._form(self.word(spelling).lemma(_PART_OF_SPEECH[form]) or spelling, form)

    def _replacement(self, spelling: str, table: dict[str, str]) -> str:
        """A table's entry for a word, or for its lemma with the ending carried over."""
        if spelling in table:
            return table[spelling]
        for reading in self.word(spelling).readings:
            if reading.lemma in table:
                first, space, rest = table[reading.lemma].partition(" ")
                return self._form(first, reading.form) + space + rest
        return spelling

    def _form(self, lemma: str, form: str) -> str:
        tables = self.tables
        if irregular := tables.get(f"irregular-{form}", {}).get(lemma):
            return irregular
        doubles = "@doubling" in self._classes.get(lemma, ())
        match form:
            case "plural" | "s":
                return with_s(lemma)
            case "participle":
                return self._form(lemma, "past")
            case "past" | "ing":
                return with_ending(lemma, "ed" if form == "past" else "ing", doubles)
            case "comparative" | "superlative":
                return with_ending(lemma, "er" if form == "comparative" else "est")
        return lemma

    def _paradigm(self, lemma: str, part: str) -> Iterator[tuple[str, Reading]]:
        is_long_adjective = part == "adjective" and "@short" not in self._classes.get(lemma, ())
        for form in FORMS[part][: 1 if is_long_adjective else None]:
            yield self._form(lemma, form), Reading(lemma, form)

    def _describe(self, spelling: str) -> Word:
        labels = {spelling, *self._classes.get(spelling, ())}
        readings = self._readings.get(self.tables["variant-of"].get(spelling, spelling), [])
        if not readings and spelling not in self._closed and spelling[0].isalpha():
            if "-" in spelling:
                return self._compound(spelling, labels)
            readings = self._guessed_readings(spelling)
            labels.add("@guessed" if self.is_word(spelling) else "@unknown")
            if spelling.endswith("ly") and not readings:
                labels.add("@adverb")
        elif readings and all(reading.form in FORMS["noun"] for reading in readings):
            if verbs := [each for each in self._relatives(spelling) if each.form in FORMS["verb"]]:
                readings = [*readings, *verbs]
                labels.add("@rarely-verb")
        for reading in readings:
            part = _PART_OF_SPEECH[reading.form]
            inherited = self._classes.get(reading.lemma, set()) - self._foreign_classes[part]
            labels |= {f"~{reading.lemma}", f"@{reading.form}", f"@{part}", *inherited}
        return Word(frozenset(labels), tuple(readings))

    def _compound(self, spelling: str, labels: set[str]) -> Word:
        """A hyphenated word: a number, a noun if it ends like one, and otherwise an adjective."""
        front, _, last = spelling.rpartition("-")
        ending = self.word(last) if last else Word(frozenset())
        if "@cardinal" in self._classes.get(front, ()) and ending.labels & _COUNTING:
            return Word(frozenset({*labels, "@cardinal"}))
        if front == "false" and "@noun" in ending.labels:
            labels |= ending.labels - {last, "@adjective", "@plain"}
        readings = tuple(
            Reading(f"{front}-{reading.lemma}", reading.form)
            for reading in ending.readings
            if reading.form in FORMS["noun"]
        )
        labels |= {f"@{reading.form}" for reading in readings}
        return Word(frozenset({*labels, "@noun" if readings else "@adjective"}), readings)

    def _guessed_readings(self, spelling: str) -> list[Reading]:
        if spelling.endswith("ly") and not self.is_word(with_s(spelling)):
            return []
        if readings := self._relatives(spelling):
            return readings
        for ending, forms in (("ed", ("past", "participle")), ("ing", ("ing",))):
            if spelling.endswith(ending):
                stems = (stem for stem in possible_stems(spelling)[1:] if self.is_word(stem))
                stem = next(stems, None)
                return [Reading(stem, f) for f in forms] if stem else [Reading(spelling, "plain")]
        is_plural = spelling.endswith("s") and not spelling.endswith(("ss", "is", "us"))
        return [Reading(spelling[:-1], "plural") if is_plural else Reading(spelling, "singular")]

    def _relatives(self, spelling: str) -> list[Reading]:
        """The readings that the word list bears out: "ruled" and "ruling" make "rule" a verb."""
        return [
            Reading(stem, form)
            for stem in dict.fromkeys(possible_stems(spelling))
            for part in self._guessed_parts(stem)
            for form in FORMS[part]
            if self._form(stem, form) == spelling
        ]

    def _guessed_parts(self, stem: str) -> Iterator[str]:
        if len(stem) < 3 or not self.is_word(stem):
            return
        if all(self.is_word(with_ending(stem, ending)) for ending in ("ed", "ing")):
            yield "verb"
        if stem.endswith(("ed", "ing", *_VERB_ENDINGS)):
            return
        if stem.endswith(_ADJECTIVE_ENDINGS) or self.is_word(with_ly(stem)):
            yield "adjective"
        if self.is_word(with_s(stem)):
            yield "noun"


# Words in these classes are never guessed to be nouns, verbs or adjectives.
CLOSED_CLASSES = (
    "determiner",
    "pronoun",
    "preposition",
    "conjunction",
    "subordinator",
    "wh",
    "modal",
    "adverb",
    "cardinal",
    "name",
)
_COUNTING = {"@cardinal", "@fraction"}


def _members(name: str, classes: dict[str, str]) -> set[str]:
    """A class's own words, and those of each class that it takes in with `@name`."""
    words = set(classes.get(name, "").split())
    included = {word for word in words if word.startswith("@")}
    others = {other: text for other, text in classes.items() if other != name}
    return (words - included).union(*(_members(word[1:], others) for word in included))


def _classes_foreign_to(part: str, members: dict[str, set[str]]) -> set[str]:
    """The classes that wholly belong to another part of speech."""
    wholes = [members.get(other, set()) for other in (*FORMS, *CLOSED_CLASSES)]
    return {
        f"@{name}"
        for name, words in members.items()
        if not words <= members.get(part, set()) and any(words <= whole for whole in wholes)
    }


def _pairs(table: str) -> dict[str, str]:
    entries = (entry.partition(">") for entry in table.split(","))
    return {word.strip(): replacement.strip() for word, _, replacement in entries}
