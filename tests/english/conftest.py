import pytest

from tutor.bank.english import load_checker
from tutor.english.findings import apply_fixes


@pytest.fixture
def checker():
    return load_checker()


@pytest.fixture
def corrected(checker):
    return lambda text: apply_fixes(text, checker.check(text))
