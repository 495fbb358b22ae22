"""Marks a file of `tutor mark` cases with Math-Verify."""

import json
import sys
from pathlib import Path

from math_verify import parse, verify

for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
    case = json.loads(line)
    print(verify(parse(f"${case['gold']}$"), parse(f"${case['answer']}$")))
