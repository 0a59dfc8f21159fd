"""`whattree forget`."""

from pathlib import Path

import click

from whattree.cli.options import format_option, open_store, store_option
from whattree.cli.output import print_rows
from whattree.tasks.common.wording import counted

SECTION = "Bring posts in"


@click.command("forget")
@click.option("--post", "posts", multiple=True, metavar="ID", help="A post. May be repeated.")
@click.option("--author", "authors", multiple=True, metavar="ID", help="All that an author posted.")
@click.option("--dry-run", is_flag=True, help="Only list the posts that would go.")
@store_option
@format_option
def command(
    posts: tuple[str, ...], authors: tuple[str, ...], dry_run: bool, store: Path, output: str
) -> None:
    """Remove a post or an author from the store for good.

    Later exports will not bring them back. It cannot be undone. Your export files are not touched.

    \b
    whattree forget --post POST_ID
    whattree forget --author AUTHOR_ID --dry-run
    """
    from whattree.tasks.ops.forget import forget, posts_of

    if not posts and not authors:
        raise click.UsageError("Name what to forget with --post or --author.")
    opened = open_store(store)
    unknown = [key for key in posts if not posts_of(opened, [key], [])]
    unknown += [key for key in authors if not posts_of(opened, [], [key])]
    if unknown:
        click.echo(f"Warning: no stored post matches {', '.join(unknown)}; check the id.", err=True)
    gone = (posts_of if dry_run else forget)(opened, posts, authors)
    verb = "Would remove" if dry_run else "Removed"
    click.echo(
        f"{verb} {counted(len(gone), 'stored post')}. Later exports cannot bring these ids in.",
        err=True,
    )
    if gone or output != "table":
        print_rows([{"post_id": key} for key in gone], output, ["post_id"])
