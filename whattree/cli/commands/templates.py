"""`whattree templates`."""

from pathlib import Path
from typing import Any

import click

from whattree.cli.findings import metric_option, print_findings
from whattree.cli.options import (
    category_option,
    format_option,
    language_option,
    open_store,
    scope_options,
    store_option,
)
from whattree.schemas.tables.templates import KINDS

SECTION = "Find what works"
_LISTED = "form kind uses authors above_expected multiple tier example"
_USES = "post_id title count expected multiple"


@click.command("templates")
@click.argument("template", required=False)
@click.option("--kind", type=click.Choice(KINDS), help="List only this kind.")
@category_option
@metric_option
@scope_options(without=["category"])
@store_option
@format_option
@language_option
def command(template: str | None, store: Path, output: str, **options: Any) -> None:
    """List the title frames, titles and outlines that authors reuse.

    Given a TEMPLATE, or enough of its words, list every use and how it did.

    \b
    whattree templates
    whattree templates --kind frame --category 美食
    whattree templates 别再…了
    """
    from whattree.tasks.findings import template_uses, templates

    if template is None:
        rows, shown = templates(open_store(store), **options), _LISTED
        if rows["likely_effect"].notna().any():
            shown = shown.replace("tier", "tier likely_effect")
        if output == "table":
            rows["example"] = [titles[0] for titles in rows["titles"]]
    else:
        rows, shown = template_uses(open_store(store), template, **options), _USES
        shown += " repost" * bool(rows["repost"].any())
    print_findings(rows, output, shown, store, options["lang"])
