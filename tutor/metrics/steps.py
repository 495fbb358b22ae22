"""The four steps of a written interpretation."""

from enum import StrEnum

from tutor.text import Text


class Step(StrEnum):
    STATE = "state"
    OBSERVE = "observe"
    EXPLAIN = "explain"
    CONCLUDE = "conclude"

    @property
    def label(self) -> Text:
        return _STEPS[self][0]

    @property
    def needs(self) -> Text:
        """What an answer must do to earn this step."""
        return _STEPS[self][1]


_STEPS = {
    Step.STATE: (
        Text("State", "列数据"),
        Text(
            "Give at least two of accuracy, precision, recall and F1.",
            "写出准确率、精确率、召回率、F1 中至少两个的数值。",
        ),
    ),
    Step.OBSERVE: (
        Text("Observe", "说现象"),
        Text(
            "Say in words how well the model does on each class.",
            "用文字说明模型在每一类上表现如何。",
        ),
    ),
    Step.EXPLAIN: (
        Text("Explain", "讲原因"),
        Text(
            "Give a cause: the class balance, what it mostly predicts, or its threshold.",
            "给出原因：类别是否平衡、模型偏向预测哪一类，或阈值的松紧。",
        ),
    ),
    Step.CONCLUDE: (
        Text("Conclude", "下结论"),
        Text(
            "Say whether to use it, given a goal or what an error costs.",
            "结合目标或犯错的代价，说明该不该用这个模型。",
        ),
    ),
}
