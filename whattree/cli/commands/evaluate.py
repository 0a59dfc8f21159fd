"""`whattree evaluate`."""

from pathlib import Path

import click

from whattree.cli.options import EngineName, format_option, store_option
from whattree.cli.output import print_rows

SECTION = "Tune it"


@click.command("evaluate")
@click.argument("annotations", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--images",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where the pictures are. [default: beside ANNOTATIONS, or in images/ there]",
)
@click.option(
    "--engine",
    "engines",
    type=EngineName(),
    multiple=True,
    default=["model", "local"],
    help="Score only this one. [default: model and local]",
)
@click.option(
    "--limit",
    type=click.IntRange(1),
    default=20,
    show_default=True,
    help="The most pictures to use.",
)
@click.option("--budget", type=click.FloatRange(0), help="The most to spend on the model.")
@store_option
@format_option
def command(
    annotations: Path,
    images: Path | None,
    engines: tuple[str, ...],
    limit: int,
    budget: float | None,
    store: Path,
    output: str,
) -> None:
    """Score your model and the local engine against true masks.

    ANNOTATIONS is an instances file in COCO's format. Its pictures are sent to the model, one
    call each. The store keeps the calls and their replies, and gains no posts.

    \b
    whattree evaluate annotations/instances_val2017.json --images val2017
    """
    from whattree.tasks.common.settings import load_settings
    from whattree.tasks.ops.evaluation import evaluate, load_truth
    from whattree.tasks.store import Store

    photos, names = load_truth(annotations, images, limit)
    opened = Store(store, load_settings(store, {"model.budget": budget}))
    print_rows([evaluate(opened, e, photos, names) for e in dict.fromkeys(engines)], output)
