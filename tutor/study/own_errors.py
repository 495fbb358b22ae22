"""Turns the English errors in a student's paragraph into correction cards."""

import re
import zlib
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tutor.bank.schema import Phrase, PhraseKind
from tutor.english.findings import Finding, apply_fixes
from tutor.text import joined

_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s|$)|[。！？]|$)", re.MULTILINE)
_SHORT_SENTENCE = 70
_CONTEXT_BEFORE = re.compile(r"(?:\S+\s+){0,2}\S*$")
_CONTEXT_AFTER = re.compile(r"\S*(?:\s+\S+){0,2}")
_FURTHEST_CONTEXT = 60


def cards_from(text: str, findings: Sequence[Finding]) -> Iterator[tuple[Phrase, str]]:
    """Each card, with the first rule that it is about."""
    for sentence in _SENTENCE.finditer(text):
        # Time may have run out in the middle of the last word.
        last = sentence.end() - sentence[0][-1].isalpha()
        own = [each for each in findings if sentence.start() <= each.start and each.end <= last]
        for start, end in _excerpts(text, sentence, own):
            inside = [
                replace(each, start=each.start - start, end=each.end - start)
                for each in own
                if start <= each.start < end
            ]
            before, after = "… " * (start > sentence.start()), " …" * (end < sentence.end())
            faulty, fixed = (
                before + words + after
                for words in (text[start:end], apply_fixes(text[start:end], inside))
            )
            name, why = (
                f"own-{zlib.crc32(faulty.encode()):08x}",
                joined(dict.fromkeys(each.why for each in inside)),
            )
            yield (
                Phrase(name, PhraseKind.CORRECTION, fixed, "", avoid=faulty, why=why),
                inside[0].rule,
            )


def _excerpts(
    text: str, sentence: re.Match[str], findings: Sequence[Finding]
) -> list[tuple[int, int]]:
    """A long sentence may hold errors that were not found, so only words near a fix are kept."""
    if findings and len(sentence[0]) <= _SHORT_SENTENCE:
        return [sentence.span()]
    spans: list[tuple[int, int]] = []
    for finding in findings:
        before = _CONTEXT_BEFORE.search(
            text, max(sentence.start(), finding.start - _FURTHEST_CONTEXT), finding.start
        )
        after = _CONTEXT_AFTER.match(
            text, finding.end, min(sentence.end(), finding.end + _FURTHEST_CONTEXT)
        )
        start, end = (
            before.start() if before else finding.start,
            after.end() if after else finding.end,
        )
        if spans and start < spans[-1][1]:
            start = spans.pop()[0]
        spans.append((start, end))
    return spans
