"""`whattree brief`."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import Any

import click

from whattree.cli.options import FILE, format_option, language_option, open_store, store_option
from whattree.cli.output import print_json, print_rows, printable

SECTION = "Create"


@click.command("brief")
@click.argument("topic")
@click.option(
    "--write",
    type=click.Choice(["note", "guide", "qa", "comparison", "report"]),
    is_flag=False,
    flag_value="note",
    help="Have the model draft a post of this form.",
)
@click.option("--material", type=FILE, multiple=True, help="The brand's own text, for --write.")
@click.option("--facts", type=FILE, help="The brand's fact sheet, for --write.")
@click.option("--out", type=FILE, help="Also write an HTML page.")
@store_option
@format_option
@language_option
def command(topic: str, store: Path, out: Path | None, output: str, **options: Any) -> None:
    """Say what to make this week on a topic, with the evidence.

    \b
    whattree brief 穿搭 --out brief.html
    whattree brief 穿搭 --write guide --material brand.md --facts facts.yaml
    """
    from whattree.tasks.brief.display import heading, sections, write_html
    from whattree.tasks.brief.parts import PARTS
    from whattree.tasks.review.rules import load_rules
    from whattree.tasks.store.staleness import remembered

    def make() -> dict[str, Any]:
        from whattree.tasks.brief.plan import brief

        return brief(topic, opened, **options)

    if out and out.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError("Give --out a name that ends in .html.")
    opened, lang = open_store(store), options["lang"]
    asked = ("brief", topic, lang, load_rules(opened.root), date.today())
    result = make() if options["write"] else remembered(opened, asked, make)
    if out:
        write_html(result, out, lang)
    if output == "json":
        print_json([result])
        return
    draft = result.get("draft")
    text = draft["multimedia_content"]["text"] if draft else {}
    if output == "csv":
        rows = [{"part": part} | row for part in (*PARTS, "context") for row in result[part]]
        rows += [{"part": name, "feature": value} for name, value in text.items()]
        columns = ["part", "feature", "tier", "evidence", "examples", "quotes", "context_note"]
        columns.append("path")
        print_rows(rows, output, columns)
        return
    lines = [heading("brief", result, lang), *result["notes"]]
    for head, each in sections(result, lang):
        lines += ["", head, *(f"  {line}" for line in each)]
    click.echo("\n".join(map(printable, lines)))
