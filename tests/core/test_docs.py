import re
from pathlib import Path

from scripts.generate import generated
from whattree.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def test_generated_files_are_current():
    stale = [p.name for p, text in generated().items() if p.read_text(encoding="utf-8") != text]
    assert not stale, "run: python scripts/generate.py"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)", page.read_text(encoding="utf-8")):
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((str(page.relative_to(ROOT)), link))
    assert PAGES and not broken


def test_the_commands_and_flags_in_the_pages_exist():
    text = "\n".join(p.read_text(encoding="utf-8") for p in PAGES if p.parent.name != "reference")
    calls = re.findall(r"^whattree (\w+)([^#\n]*)", "\n".join(text.split("```")[1::2]), re.M)
    calls += re.findall(r"`whattree (\w+)(.*?)`", text)
    assert len(calls) > 50
    for name, rest in calls:
        command = main.get_command(None, name)
        assert command, name
        if subcommands := getattr(command, "commands", None):
            command = subcommands[rest.split()[0]]
        flags = {flag for each in command.params for flag in each.opts}
        assert set(re.findall(r"--[\w-]+", rest)) <= flags, name


def test_each_of_the_twelve_questions_has_a_command():
    page = (ROOT / "docs/guide/questions.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| \d+\. .*", page, re.M)
    assert len(rows) == 12
    assert all("`whattree " in row for row in rows)
