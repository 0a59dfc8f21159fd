"""`whattree status`."""

from pathlib import Path

import click

from whattree.cli.options import format_option, open_store, store_option
from whattree.cli.output import print_rows

SECTION = "Run it"


@click.command("status")
@store_option
@format_option
def command(store: Path, output: str) -> None:
    """Show the last runs, backlog, workers, quarantine and cost.

    \b
    whattree status
    whattree status --format json
    """
    from whattree.flows.overview import server_facts
    from whattree.tasks.ops.status import facts
    from whattree.tasks.store import Store

    # A served store has no manifest until its first run commits.
    opened = Store(store) if (store / "prefect").is_dir() else open_store(store)
    found = [*facts(opened), *server_facts(opened.root)]
    print_rows([dict(zip(("section", "name", "value"), f, strict=True)) for f in found], output)
