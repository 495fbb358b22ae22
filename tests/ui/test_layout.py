from hypothesis import given
from hypothesis import strategies as st

from tutor.text import Language, Text
from tutor.ui.layout.lines import Span, plain, width_of, wrapped
from tutor.ui.layout.page import Page


def lines(text, width):
    return plain(wrapped([Span(text)], width)).split("\n")


def test_chinese_fills_the_line_and_latin_words_stay_whole():
    assert lines("召回率 Recall 衡量的是所有真实为正的样本", 20) == [
        "召回率 Recall 衡量的",
        "是所有真实为正的样本",
    ]


def test_a_closing_mark_never_starts_a_line():
    assert lines("准确率很高，召回率为 79%。", 10) == ["准确率很", "高，召回率", "为 79%。"]
    assert lines("召回率为 79%。", 12) == ["召回率为", "79%。"]


def test_working_breaks_before_an_equals_sign():
    assert (
        plain(Page(20, Language.EN).working("5 / (5 + 10) = 5 / 15 ≈ 33%"))
        == "5 / (5 + 10)\n= 5 / 15 ≈ 33%"
    )


def test_a_placeholder_is_spaced_to_suit_what_fills_it():
    sentence = Text("", "这是{name}，得 {n} 分")
    assert sentence.fill(name="F1", n="零").zh == "这是 F1，得零分"


@given(st.lists(st.text("ab 召回，（“\n", max_size=30), max_size=4), st.integers(2, 30))
def test_wrapping_keeps_every_character_within_the_width(texts, width):
    result = wrapped([Span(text) for text in texts], width)
    assert "".join(plain(result).split()) == "".join("".join(texts).split())
    assert all(width_of([Span(line)]) <= width for line in plain(result).split("\n"))
