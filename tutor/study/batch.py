"""Marks one JSON line of `tutor mark`, with the code that the screens use."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from tutor.bank.convert import spelling
from tutor.bank.problems import suggestion
from tutor.bank.questions import Ask, MatrixSpec, Question, Scenario, Task
from tutor.english.findings import Finding
from tutor.metrics.averages import Average
from tutor.metrics.display import exact
from tutor.metrics.formulas import Metric
from tutor.metrics.overall_targets import WHOLE_MATRIX_METRICS
from tutor.metrics.steps import Step
from tutor.metrics.target import Target
from tutor.study.number_parts import formula_target, metric_target
from tutor.study.review import MAX_CHARACTERS
from tutor.study.setting import IllPosedError, Setting
from tutor.text import Text

Json = dict[str, Any]
_Count = Annotated[int, Meta(ge=0, le=10**15)]
_ASKS = (*Metric, Task.FORMULA, Task.INTERPRETATION, "english")


class _Matrix(Struct, frozen=True):
    tp: _Count | None = None
    fp: _Count | None = None
    fn: _Count | None = None
    tn: _Count | None = None
    labels: tuple[str | int, ...] = ()
    counts: tuple[tuple[_Count, ...], ...] = ()


class _Scenario(Struct, frozen=True):
    positive: str = "positive"
    negative: str = "negative"
    items: str = "examples"


class _Case(Struct, frozen=True):
    ask: str
    answer: str
    matrix: _Matrix | None = None
    class_: str | int | None = field(default=None, name="class")
    average: str | None = None
    of: str | None = None
    earlier: dict[str, str | None] | None = None
    scenario: _Scenario | None = None


def mark_line(line: str) -> Json:
    """The result, or an `error` that says why there is none."""
    identity = None
    try:
        fields = json.loads(line.lstrip("\ufeff"))
        if not isinstance(fields, dict):
            raise IllPosedError("a line must be a JSON object.")
        fields = _lower_keys(fields)
        identity = fields.get("id")
        return {"id": identity, **_result(_case(fields))}
    except (IllPosedError, msgspec.ValidationError) as error:
        return {"id": identity, "error": str(error)}
    except (ValueError, RecursionError) as error:
        return {"id": identity, "error": f"this line is not valid JSON: {error}"}


def _lower_keys(fields: Json) -> Json:
    return {key.strip().lower(): value for key, value in fields.items()}


def _case(fields: Json) -> _Case:
    for key in ("matrix", "earlier", "scenario"):
        if isinstance(fields.get(key), dict):
            fields[key] = _lower_keys(fields[key])
    if type(fields.get("answer")) in (int, float):
        raise IllPosedError(
            "'answer' must be the text as typed, in quotes: its digits decide the verdict."
        )
    return msgspec.convert(fields, _Case, strict=False)


def _one_of(key: str, name: str | None, choices: Iterable[str]) -> str:
    if spelling(name or "") not in choices:
        raise IllPosedError(f"'{key}' cannot be '{name or ''}'. {suggestion(name or '', choices)}")
    return spelling(name or "")


def _result(case: _Case) -> Json:
    ask = _one_of("ask", case.ask, _ASKS)
    if ask in (Task.INTERPRETATION, "english"):
        if len(case.answer) > MAX_CHARACTERS:
            raise IllPosedError(f"the answer is over {MAX_CHARACTERS} characters.")
        return _english(case) if ask == "english" else _interpretation(case)
    from tutor.marking.numbers.marker import mark_formula, mark_number

    if ask == Task.FORMULA:
        target = formula_target(Metric(_one_of("of", case.of, tuple(Metric))))
        marked, value = mark_formula(case.answer, target), target.working[0].split(" = ")[-1]
    else:
        target = _target(ask, case.matrix, case.class_, case.average, case.scenario)
        earlier = {metric: answer or "" for metric, answer in (case.earlier or {}).items()}
        marked, value = mark_number(case.answer, target, earlier), exact(target.value)
    message = marked.message or marked.verdict.label
    return {
        "verdict": marked.verdict,
        "mistakes": marked.mistakes,
        "exact": value,
        "message": message.en,
        "message_zh": message.chinese,
        "working": target.working,
    }


def _setting(matrix: _Matrix | None, scenario: _Scenario | None) -> Setting:
    if matrix is None:
        raise IllPosedError("this line needs a 'matrix'.")
    labels = tuple(Text(str(label)) for label in matrix.labels)
    spec = MatrixSpec(matrix.tp, matrix.fp, matrix.fn, matrix.tn, labels, matrix.counts)
    story = Scenario()
    if scenario:
        story = Scenario(
            items=Text(scenario.items),
            positive=Text(scenario.positive),
            negative=Text(scenario.negative),
        )
    return Setting(Question("", (), scenario=story, matrix=spec))


@lru_cache(maxsize=1024)
def _target(
    what: str,
    matrix: _Matrix | None,
    label: str | int | None,
    average: str | None,
    scenario: _Scenario | None,
) -> Target:
    """A class's answers share their targets."""
    kind = Average(_one_of("average", average, tuple(Average))) if average else None
    if (
        matrix
        and matrix.labels
        and label is None
        and not kind
        and Metric(what) not in WHOLE_MATRIX_METRICS
    ):
        raise IllPosedError(f"with 'labels', '{what}' needs a 'class' or an 'average'.")
    return metric_target(
        _setting(matrix, scenario),
        Ask(what, class_="" if label is None else str(label), average=kind),
    )


def _findings(findings: Iterable[Finding]) -> list[Json]:
    return [
        {
            "start": each.start,
            "end": each.end,
            "rule": each.rule,
            "fix": each.fix,
            "why_en": each.why.en,
            "why_zh": each.why.zh,
        }
        for each in findings
    ]


def _english(case: _Case) -> Json:
    from tutor.bank.english import load_checker

    return {"english": _findings(load_checker().check(case.answer))}


def _interpretation(case: _Case) -> Json:
    from tutor.study.writing import review_of

    setting = _setting(case.matrix, case.scenario)
    if setting.counts is None:
        raise IllPosedError("an interpretation is marked for a two-class matrix only.")
    positive = (
        case.scenario.positive if case.scenario and case.scenario.positive in setting.labels else ""
    )
    ask = Ask(Task.INTERPRETATION, class_=positive if case.class_ is None else str(case.class_))
    words = {key: setting.words_for(ask)[key] for key in ("positive", "negative", "items")}
    review = review_of(case.answer, setting.counts_for(ask), words)
    return {
        "steps": {step: step in review.assessment.earned for step in Step},
        "false_claims": [
            {
                "start": claim.start,
                "end": claim.end,
                "message": claim.message.en,
                "message_zh": claim.message.chinese,
            }
            for claim in review.assessment.false_claims
        ],
        "english": _findings(review.english),
    }
