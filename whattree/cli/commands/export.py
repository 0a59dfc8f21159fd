"""`whattree export`."""

from __future__ import annotations

from pathlib import Path

import click

from whattree.cli.options import format_option, open_store, store_option
from whattree.cli.output import print_rows

SECTION = "Share"


@click.command("export")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="whattree.xlsx",
    show_default=True,
    help="A .xlsx file, a .csv file, or a folder for CSV files.",
)
@click.option(
    "--view",
    "views",
    multiple=True,
    metavar="NAME",
    help="A view to write, or `all`. May be repeated.",
)
@click.option("--query", metavar="SQL", help="A query whose result is written.")
@store_option
@format_option
def command(out: Path, views: tuple[str, ...], query: str | None, store: Path, output: str) -> None:
    """Write views or a query as spreadsheets for Excel.

    By default: hits, trends, posts, features, comments and highlights. A .csv file gets posts.

    \b
    whattree export --out findings.xlsx
    whattree export --out hits.csv --view hits
    whattree export --out top.xlsx --query "FROM posts ORDER BY likes DESC LIMIT 100"
    """
    from whattree.tasks.report.export import export

    print_rows(export(open_store(store), out, views=views, query=query), output)
