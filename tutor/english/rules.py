"""Turns the rules as written into something that proposes edits."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from tutor.english.detectors import DETECTED_RULES, DETECTORS
from tutor.english.inflection import indefinite_article
from tutor.english.lexicon import FORMS, Lexicon
from tutor.english.patterns import Match, Pattern, PatternError
from tutor.english.rulebook import Rule, RuleError
from tutor.english.sentence import Edit, Sentence
from tutor.english.tokens import CLASSES_BY_SHAPE, Role, Tag

_FIELD = re.compile(r"\{(\d+|be|do|a)(?:\.([a-z-]+))?\}")
_HELPING_VERBS = {"be": ("is", "are"), "do": ("does", "do")}
_ARTICLE_FIELD = re.compile(r"\{a\} (?=(\S+))")
_SPACE_BEFORE_MARK = re.compile(r" (?=[,;:.]|['’]s\b|n['’]t\b)")


class RuleSet:
    """The rules in order of priority, with their patterns indexed by trigger."""

    def __init__(self, rules: Sequence[Rule], lexicon: Lexicon) -> None:
        self.by_id: dict[str, Rule] = {}
        self._ranks = {rule.id: rank for rank, rule in enumerate(rules)}
        self._by_trigger: dict[str, list[tuple[str, Pattern, str]]] = defaultdict(list)
        self._regexes: list[tuple[str, re.Pattern[str], str]] = []
        self._exceptions: dict[str, list[Pattern]] = {}
        classes = (*lexicon.class_names, *CLASSES_BY_SHAPE)
        self._labels = {*Tag, *Role, *(f"@{name}" for name in classes)}
        forms = (form for forms in FORMS.values() for form in forms)
        self._forms = {"", "adverb", "agreeing", *FORMS, *forms, *lexicon.tables}
        for rule in rules:
            try:
                self._add(rule)
            except (PatternError, re.error) as error:
                raise RuleError(rule, str(error)) from None

    def most_urgent_edits(self, sentence: Sentence) -> list[Edit]:
        """The edits of the earliest rule that has any. The others may only be its echoes."""
        proposed = [*self._regex_edits(sentence.text), *self._pattern_edits(sentence)]
        for detector in DETECTORS:
            proposed += detector(sentence)
        edits = [edit for edit in proposed if self._stands(edit, sentence)]
        urgent = min((edit.rule for edit in edits), key=self._ranks.__getitem__, default=None)
        return [edit for edit in edits if edit.rule == urgent]

    def _add(self, rule: Rule) -> None:
        if rule.id in self.by_id:
            raise PatternError("another rule has this id.")
        if not (rule.patterns or rule.regexes or rule.id in DETECTED_RULES):
            raise PatternError("give it 'patterns' or 'regexes'.")
        self.by_id[rule.id] = rule
        self._exceptions[rule.id] = [self._compiled(source) for source in rule.unless]
        for source, fix in map(_sides, rule.regexes):
            self._regexes.append((rule.id, re.compile(source), fix))
        for source, fix in map(_sides, rule.patterns):
            pattern = self._compiled(source)
            for field, form in _FIELD.findall(fix):
                in_range = not field.isdigit() or 1 <= int(field) <= pattern.marked_slots
                if form not in self._forms or not in_range:
                    raise PatternError(f"'{fix}' names a slot or a form that does not exist.")
            for label in pattern.triggers:
                self._by_trigger[label].append((rule.id, pattern, fix))

    def _compiled(self, source: str) -> Pattern:
        pattern = Pattern(source)
        for label in pattern.labels - self._labels:
            if label.startswith("@") or not label or label != label.lower():
                raise PatternError(f"'{label}' in '{source}' is not a class, a tag or a role.")
        return pattern

    def _regex_edits(self, text: str) -> Iterator[Edit]:
        is_ascii = text.isascii()
        for rule, regex, fix in self._regexes:
            if is_ascii and not regex.pattern.isascii():
                continue
            for match in regex.finditer(text):
                yield Edit(rule, match.start(), match.end(), match.expand(fix))

    def _pattern_edits(self, sentence: Sentence) -> Iterator[Edit]:
        tokens, by_trigger = sentence.tokens, self._by_trigger
        present = set().union(*(token.labels for token in tokens))
        viable = {
            label: [entry for entry in by_trigger[label] if entry[1].could_match(present)]
            for label in present & by_trigger.keys()
        }
        for index, token in enumerate(tokens):
            for label in token.labels & viable.keys():
                for rule, pattern, fix in viable[label]:
                    match = pattern.match_at(tokens, index)
                    if match and (marked := match.marked):
                        text = _filled(fix, match, sentence)
                        start, end = marked[0].start, marked[-1].end
                        if "(" not in sentence.text[start:end]:
                            yield Edit(rule, start, end, text, sentence.as_inner_word(match.cue))

    def _stands(self, edit: Edit, sentence: Sentence) -> bool:
        if edit.rule not in self.by_id or edit.fix == sentence.text[edit.start : edit.end]:
            return False
        return not any(
            token.start < edit.end and edit.start < token.end
            for exception in self._exceptions[edit.rule]
            for match in exception.matches(sentence.tokens)
            for token in match.marked
        )


def _sides(line: str) -> tuple[str, str]:
    source, arrow, fix = line.rpartition(" =>")
    if not arrow:
        raise PatternError(f"'{line}' needs ' => ' and a fix.")
    return source, fix.removeprefix(" ")


def _filled(template: str, match: Match, sentence: Sentence) -> str:
    def value(field: re.Match[str]) -> str:
        name, form = field.groups()
        if name == "a":
            return field[0]
        if name in _HELPING_VERBS:
            return _HELPING_VERBS[name][_number(match, sentence) is Role.PLURAL]
        group = match.groups[int(name) - 1]
        words = [sentence.as_inner_word(token) for token in group]
        if form == "agreeing":
            words[-1:] = [sentence.agreeing(verb, _number(match, sentence)) for verb in group[-1:]]
        elif form:
            words[-1:] = [sentence.inflected(token, form) for token in group[-1:]]
        return " ".join(words)

    text = _SPACE_BEFORE_MARK.sub("", " ".join(_FIELD.sub(value, template).split()))
    return _ARTICLE_FIELD.sub(lambda field: indefinite_article(field[1]) + " ", text)


def _number(match: Match, sentence: Sentence) -> Role | None:
    """The number of the subject that comes before the marked words."""
    first = match.marked[0]
    if first.is_any(Role.PLURAL, Role.SINGULAR):
        return Role.PLURAL if Role.PLURAL in first.labels else Role.SINGULAR
    if first.is_any("are", "were", "have", "do"):
        return Role.PLURAL
    clause = sentence.finder.clause_before(sentence.tokens.index(first))
    return clause.number if clause else None
