"""A worked solution for the student's own matrix."""

from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from tutor.bank.questions import Ask, MatrixSpec, Question, Scenario, Task
from tutor.metrics.averages import Average, averaged
from tutor.metrics.display import exact, percent
from tutor.metrics.formulas import CORE_METRICS, RATES, Metric
from tutor.metrics.matrix import Axis
from tutor.metrics.overall_targets import AVERAGED_METRICS, WHOLE_MATRIX_METRICS
from tutor.metrics.tables.reading import Reading
from tutor.metrics.target import Target
from tutor.metrics.words import NEGATIVE, POSITIVE
from tutor.study.exhibits import MatrixExhibit, Table
from tutor.study.library import Library
from tutor.study.many_classes import ManyClasses
from tutor.study.model_answer import ModelAnswer
from tutor.study.number_parts import metric_target
from tutor.study.setting import Setting
from tutor.text import Text


class Solution:
    def __init__(self, reading: Reading) -> None:
        matrix = self.matrix = reading.matrix
        self._reading = reading
        self.names = tuple(map(Text, matrix.labels))
        self.classes = matrix.each_against_rest()
        self.focus = reading.positive
        """The class that the single-class metrics are about."""
        if self.focus is None and matrix.size == 2:
            # An array's classes are numbered, and scikit-learn takes 1 as the positive one.
            self.focus = int(matrix.labels == ("0", "1"))
        if matrix.labels == (POSITIVE.en.lower(), NEGATIVE.en.lower()):
            self.names = (POSITIVE, NEGATIVE)
        self.exhibit = MatrixExhibit(matrix, self.names, Axis.ACTUAL)
        self._setting = Setting(self.quiz())

    def quiz(self) -> Question:
        matrix, names = self.matrix, self.names
        story = Text("This is your own matrix.", "这是你自己的混淆矩阵。")
        if matrix.size == 2:
            first = self.focus or 0
            counts = self.classes[first]
            has_both = counts.actual_positive and counts.actual_negative
            asks = [
                Ask(what) for what in (*CORE_METRICS, *([Task.INTERPRETATION] if has_both else []))
            ]
            scenario = Scenario(positive=names[first], negative=names[1 - first])
            spec = MatrixSpec(*counts)
            return Question(
                "own-matrix",
                tuple(asks),
                "metrics",
                scenario,
                story,
                spec,
                rows=Axis.ACTUAL,
                negative_first=first == 1,
            )
        label = matrix.labels[ManyClasses(matrix).weakest if self.focus is None else self.focus]
        asks = [Ask(Metric.ACCURACY), *(Ask(metric, class_=label) for metric in AVERAGED_METRICS)]
        asks.append(Ask(Metric.RECALL, average=Average.MACRO))
        spec = MatrixSpec(labels=names, counts=matrix.counts)
        return Question(
            "own-matrix", tuple(asks), "multiclass", Scenario(), story, spec, rows=Axis.ACTUAL
        )

    def with_next_positive(self) -> "Solution":
        positive = 0 if self.focus is None else (self.focus + 1) % self.matrix.size
        why = Text("The positive class is “{name}”.", "正类是“{name}”。").fill(
            name=self.names[positive]
        )
        return Solution(replace(self._reading, positive=positive, why_positive=why))

    def notes(self) -> list[Text]:
        """How the input was understood, and which class is positive."""
        if self.focus is None:
            unstated = Text(
                "No class is taken as positive: each is judged against the rest.",
                "没有指定正类：每一类分别与其余各类比较。",
            )
        else:
            unstated = Text(
                "The input does not say which class is positive, so “{name}” is taken.",
                "输入没有说明哪一类是正类，暂取“{name}”。",
            ).fill(name=self.names[self.focus])
        notes = [*self._reading.notes, self._reading.why_positive or unstated]
        if any(metric.of(counts) is None for metric in AVERAGED_METRICS for counts in self.classes):
            notes.append(
                Text(
                    "In the averages, a class's 0/0 counts as 0.",
                    "求平均时，某一类的 0/0 按 0 计。",
                )
            )
        return notes

    def targets(self) -> list[Target]:
        if self.matrix.size == 2:
            asks = [Ask(metric) for metric in RATES]
        else:
            asks = [Ask(metric) for metric in WHOLE_MATRIX_METRICS]
            if self.focus is not None:
                label = self.matrix.labels[self.focus]
                asks += (
                    Ask(metric, class_=label)
                    for metric in RATES
                    if metric not in WHOLE_MATRIX_METRICS
                )
            asks += (
                Ask(metric, average=average) for average in Average for metric in AVERAGED_METRICS
            )
        return [metric_target(self._setting, ask) for ask in asks]

    def report(self) -> Table:
        header = (
            Text(""),
            *(metric.label for metric in AVERAGED_METRICS),
            Text("support", "样本数"),
        )
        rows = [
            (name, [metric.of(counts) for metric in AVERAGED_METRICS], counts.actual_positive)
            for name, counts in zip(self.names, self.classes, strict=True)
        ]
        rows += [
            (
                average.label,
                [averaged(metric, average, self.classes) for metric in AVERAGED_METRICS],
                self.matrix.total,
            )
            for average in Average
        ]
        body = (
            (name, *(Text(percent(value, 1)) for value in values), Text(str(support)))
            for name, values, support in rows
        )
        return Table((header, *body), has_header=True)

    def interpretation(self, library: Library) -> ModelAnswer:
        if self._setting.counts:
            return library.model_answer(self._setting)
        return ManyClasses(self.matrix).model_answer()

    def as_json(self) -> dict[str, Any]:
        def label_of(index: int | None) -> str | None:
            return None if index is None else self.matrix.labels[index]

        def figures(values: dict[str, Fraction | None]) -> dict[str, str]:
            return {name: exact(value) for name, value in values.items()}

        return {
            "labels": self.matrix.labels,
            "counts": self.matrix.counts,
            "positive": label_of(self._reading.positive),
            "metrics_for": label_of(self.focus),
            "notes": [note.en for note in self.notes()],
            "metrics": figures(
                {self._json_name(target): target.value for target in self.targets()}
            ),
            "classes": {
                label: {
                    **figures({metric: metric.of(counts) for metric in AVERAGED_METRICS}),
                    "support": counts.actual_positive,
                }
                for label, counts in zip(self.matrix.labels, self.classes, strict=True)
            },
        }

    @staticmethod
    def _json_name(target: Target) -> str:
        metric = target.key.split(":")[0]
        return (
            metric
            if target.label == Metric(metric).label
            else target.label.en.lower().replace(" ", "-")
        )
