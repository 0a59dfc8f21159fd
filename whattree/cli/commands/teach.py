"""`whattree teach`."""

from __future__ import annotations

from pathlib import Path

import click

from whattree.cli.options import format_option, language_option, open_store, store_option
from whattree.cli.output import print_rows

SECTION = "Tune it"


@click.command("teach")
@click.option("--dry-run", is_flag=True, help="Only say what each label would gain.")
@click.option("--undo", is_flag=True, help="Delete all that was taught.")
@store_option
@format_option
@language_option
def command(dry_run: bool, undo: bool, store: Path, output: str, lang: str) -> None:
    """Teach the local classifiers from posts that a model has read.

    Roles, hooks and the other labels of titles and sentences are tried one by one, and kept only
    where they then agree better with the model on other authors' posts. Nothing is sent.

    \b
    whattree ingest exports/ --engine model --sample 0.1
    whattree teach
    whattree rebuild
    """
    from whattree.tasks.teach import teach

    frame = teach(open_store(store), dry_run=dry_run, undo=undo, lang=lang)
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    if rows or output != "table":
        print_rows(rows, output, list(frame.columns), lang=lang)
    click.echo("\n".join(frame.attrs["notes"]), err=True)
