"""`whattree upkeep`."""

from pathlib import Path

import click

from whattree.cli.options import format_option, open_store, store_option
from whattree.cli.output import print_rows
from whattree.cli.runs import quiet_prefect

SECTION = "Run it"


@click.command("upkeep")
@store_option
@format_option
def command(store: Path, output: str) -> None:
    """Compact the store, and delete old files, caches and runs.

    It prints how many were deleted. `whattree serve` does this every week.

    \b
    whattree upkeep
    """
    root = open_store(store).root
    quiet_prefect()
    from whattree.flows.session import prefect_session

    with prefect_session(root):
        from whattree.flows.nightly import upkeep

        deleted = upkeep(str(root))
    print_rows([deleted], output)
