"""The documented SQL and the notebooks run as they are written."""

import json
import re
from pathlib import Path

import duckdb
import pytest

from whattree.tasks.store.catalog import refresh_catalog
from whattree.tasks.store.query import run_query

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/guide/sql.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^### (.+?)\n.*?```sql\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))
NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))


def test_every_recipe_is_run():
    assert len(RECIPES) == PAGE.count("```sql") >= 15


@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_gives_rows(name, rich):
    with rich.connect() as con:
        assert run_query(con, RECIPES[name]).fetchall()


def test_the_recipes_run_in_another_client_on_a_store_with_no_findings(odd):
    with duckdb.connect(refresh_catalog(odd), read_only=True) as con:
        answered = [name for name, query in RECIPES.items() if con.execute(query).fetchall()]
    assert 0 < len(answered) < len(RECIPES)


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_kept_without_outputs(path):
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    assert cells
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)


def _run(path, store, monkeypatch, folder):
    nbclient, nbformat = pytest.importorskip("nbclient"), pytest.importorskip("nbformat")
    monkeypatch.setenv("WHATTREE_STORE", str(store.root))
    monkeypatch.setenv("IPYTHONDIR", str(folder))
    notebook = nbformat.read(path, as_version=4)
    resources = {"metadata": {"path": str(folder)}}
    nbclient.NotebookClient(
        notebook, timeout=600, startup_timeout=300, resources=resources
    ).execute()
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws(path, rich, monkeypatch, tmp_path):
    outputs = _run(path, rich, monkeypatch, tmp_path)
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert {"findings": "有效", "trees": "咖啡"}[path.stem] in str(outputs)


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_on_a_handful_of_posts(path, odd, monkeypatch, tmp_path):
    assert _run(path, odd, monkeypatch, tmp_path)
