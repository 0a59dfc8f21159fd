import re
from pathlib import Path

from scripts.generate import generated
from whattree.cli import main

ROOT = Path(__file__).parents[2]


def test_generated_files_are_current():
    stale = [p.name for p, text in generated().items() if p.read_text(encoding="utf-8") != text]
    assert not stale, "run: python scripts/generate.py"


def test_links_lead_somewhere():
    pages = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]
    broken = [
        (page.name, link)
        for page in pages
        for link in re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text(encoding="utf-8"))
        if not (page.parent / link).exists()
    ]
    assert pages and not broken


def test_each_of_the_twelve_questions_has_a_command_that_exists():
    page = (ROOT / "docs/guide/questions.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| \d+\. .*", page, re.M)
    assert len(rows) == 12
    for row in rows:
        calls = re.findall(r"`whattree (\w+)(.*?)`", row)
        assert calls
        for name, rest in calls:
            flags = {flag for each in main.get_command(None, name).params for flag in each.opts}
            assert set(re.findall(r"--[\w-]+", rest)) <= flags
