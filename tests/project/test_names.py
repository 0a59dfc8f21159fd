"""A public class's name finds one definition."""

import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_no_public_class_name_is_defined_twice():
    homes = defaultdict(list)
    for folder in ("whattree", "flows", "tasks", "schemas"):
        for path in (ROOT / folder).rglob("*.py"):
            for node in ast.parse(path.read_text(encoding="utf-8")).body:
                if isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
                    homes[node.name].append(str(path.relative_to(ROOT)))
    assert "Store" in homes
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
