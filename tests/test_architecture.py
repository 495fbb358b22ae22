import ast
import subprocess
import sys
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "tutor"
LAYERS = [["metrics", "english"], ["marking", "bank"], ["study"], ["ui", "export"], ["cli"]]
LEVEL = {package: level for level, packages in enumerate(LAYERS) for package in packages}


def imports_in(folder):
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield node.module
            elif isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)


@pytest.mark.parametrize("package", LEVEL)
def test_imports_run_one_way(package):
    used = {
        name.split(".")[1] for name in imports_in(PACKAGE / package) if name.startswith("tutor.")
    }
    assert [other for other in used - {package} if LEVEL.get(other, -1) >= LEVEL[package]] == []


@pytest.mark.parametrize("folder", [*sorted(set(LEVEL) - {"ui"}), "ui/layout"])
def test_only_screens_and_widgets_import_textual(folder):
    assert [name for name in imports_in(PACKAGE / folder) if name.startswith("textual")] == []


START_UP = """
import sys
from tutor.cli.study import Desk, Drill, routes
from tutor.locations import data_folder
from tutor.study.library import open_library
from tutor.study.store.database import Database
routes.drill(Drill(Desk(open_library(), Database(data_folder()))))
heavy = {"sympy", "lark", "yaml", "fsrs", "jinja2", "textual.widgets._text_area"}
print(*heavy & set(sys.modules))
"""


def test_nothing_heavy_is_loaded_before_the_first_question():
    first, cached = (
        subprocess.check_output([sys.executable, "-c", START_UP], text=True) for _ in range(2)
    )
    assert (first.split(), cached.split()) == (["yaml"], [])
