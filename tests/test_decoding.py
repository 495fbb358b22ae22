import pytest

from tutor.decoding import decode
from tutor.errors import TutorError

CHINESE = [
    ",预测患病,预测健康\r\n实际患病,36,4\r\n实际健康,27,133\r\n",
    ",Predicted 猫,Predicted 狗\r\nActual 猫,40,10\r\nActual 狗,5,45\r\n",
    "ＴＰ＝４０，ＦＰ＝１０，ＦＮ＝５，ＴＮ＝４５。",
    "┌──┬──┐\n│正│负│\n└──┴──┘",
    "actual,predicted\n" + "良性,恶性\n" * 1000,
]
ODD = [
    "",
    "−1",
    "√½ ≈ ²",
    "😀",
    "\u200b1",
    "actual,predicted\nsí,sí\nno,sí",
    "# coding: cp1252\n猫",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("text", CHINESE, ids=range(len(CHINESE)))
def test_small_chinese_files(text, encoding):
    assert decode(text.encode(encoding), "matrix.csv") == text


@pytest.mark.parametrize("text", ODD)
def test_valid_utf_8_is_read_as_such_however_odd(text):
    assert decode(text.encode(), "answers.jsonl") == text


def test_western_excel():
    text = ";café;thé\r\ncafé;40;10\r\nthé;5;45\r\n"
    assert decode(text.encode("cp1252"), "matrix.csv") == text


def test_a_picture_is_refused_by_name():
    with pytest.raises(TutorError, match=r"matrix\.png is not a text file"):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "matrix.png")
