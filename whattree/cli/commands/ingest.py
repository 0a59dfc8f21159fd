"""`whattree ingest`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from whattree.cli.options import EngineName, format_option, store_option
from whattree.cli.output import print_rows, tell
from whattree.cli.runs import quiet_prefect, report_tally
from whattree.schemas.message import Message
from whattree.tasks.common.messages import translated
from whattree.tasks.common.wording import counted

if TYPE_CHECKING:
    from whattree.tasks.store import Store

SECTION = "Bring posts in"


@click.command("ingest")
@click.argument("paths", metavar="PATH…", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--engine",
    type=EngineName(),
    help="What takes posts apart. [default: the store's setting, or local]",
)
@click.option("--no-media", is_flag=True, help="Text only: no vision model is needed.")
@click.option(
    "--look",
    type=click.Choice(["covers", "pictures", "trees"]),
    help="Stop after a quick look at covers, or at all pictures. [default: trees, after both]",
)
@click.option("--dry-run", is_flag=True, help="Show how files are read and what the run will cost.")
@click.option(
    "--mapping",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A YAML file that names columns which are not recognised. The store remembers it.",
)
@click.option(
    "--write-mapping",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A dry run that writes how each column was read to this file, to edit for --mapping.",
)
@click.option("--download", is_flag=True, help="Fetch pictures that the export only links to.")
@click.option("--retry", is_flag=True, help="Try again posts that crashed a worker.")
@click.option("--budget", type=float, help="The most to spend on the model in this run.")
@click.option("--sample", type=float, help="The share of posts for the model; the rest are local.")
@store_option
@format_option
def command(
    paths: tuple[Path, ...],
    engine: str | None,
    no_media: bool,
    look: str | None,
    dry_run: bool,
    mapping: Path | None,
    write_mapping: Path | None,
    download: bool,
    retry: bool,
    budget: float | None,
    sample: float | None,
    store: Path,
    output: str,
) -> None:
    """Take exported posts apart into the store.

    PATH is a file or a folder, from any exporter. What is already stored is left alone.

    \b
    whattree ingest exports/ --dry-run
    whattree ingest exports/ --no-media
    whattree ingest exports/ --look covers
    whattree ingest exports/ --engine model --sample 0.1 --budget 5
    """
    from whattree.tasks.common.settings import load_settings
    from whattree.tasks.store import Store

    flags = {
        "engine": engine,
        "media": False if no_media else None,
        "look": look,
        "reading.mapping": mapping and mapping.resolve(),
        "reading.download": download or None,
        "model.budget": budget,
        "model.sample": sample,
    }
    target = Store(store, load_settings(store, flags))
    if dry_run or write_mapping:
        _rehearse(paths, target, output, write_mapping)
        return
    quiet_prefect()
    from whattree.flows.ingest import ingest

    report_tally(ingest(paths, target, retry=retry), output)


def _rehearse(
    paths: tuple[Path, ...], store: Store, output: str, write_mapping: Path | None
) -> None:
    from whattree.tasks.ingest.rehearsal import rehearse

    rehearsal = rehearse(paths, store, write_mapping)
    if output == "table":
        for file in rehearsal.files:
            click.echo(_describe(file))
    else:
        print_rows(rehearsal.files, output)
    for line in rehearsal.lines:
        tell(line, err=output != "table")


def _describe(file: dict[str, object]) -> str:
    from whattree.cli.output import printable

    if file["holds"] == "nothing":
        return printable(
            translated(Message("{}: not read as an export ({})", file["path"], file["note"]))
        )
    rows, holds = counted(int(str(file["rows"])), "row"), Message(str(file["holds"]))
    lines = [Message("{}: {} of {} ({})", file["path"], rows, holds, file["exporter"])]
    columns, ignored = file["columns"], file["ignored"]
    if isinstance(columns, dict) and columns:
        lines.append(Message("  read:    {}", ", ".join(f"{a} → {b}" for a, b in columns.items())))
    if isinstance(ignored, list) and ignored:
        lines.append(Message("  ignored: {}", ", ".join(ignored)))
    if file["note"]:
        lines.append(Message("  note:    {}", file["note"]))
    return "\n".join(printable(translated(line)) for line in lines)
