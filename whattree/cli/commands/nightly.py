"""`whattree nightly`."""

from pathlib import Path

import click

from whattree.cli.options import format_option, store_option
from whattree.cli.runs import quiet_prefect, report_tally

SECTION = "Run it"


@click.command("nightly")
@click.argument("exports", metavar="[FOLDER]…", nargs=-1, type=click.Path(path_type=Path))
@store_option
@format_option
def command(exports: tuple[Path, ...], store: Path, output: str) -> None:
    """Do the night's run now: ingest, curate, findings, report.

    With no FOLDER it reads the `nightly.exports` of the settings.

    \b
    whattree nightly
    whattree nightly exports/
    """
    quiet_prefect()
    from whattree.flows.night import run_now

    report_tally(run_now(store, [folder.resolve() for folder in exports]), output)
