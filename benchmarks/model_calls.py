"""The model engine's calls and tokens on real posts with pictures, against the plain way's.

    python benchmarks/model_calls.py STORE

STORE was made by the local engine. No model runs: a loopback stand-in answers the engine's real
requests with the local engine's own divisions, so this measures how many calls a tree of a
realistic size takes, and nothing of quality. A picture that has a tree in STORE is answered with
that tree; any other is left whole, which can only lower the plain way's count. Boxes stand in for
masks. Tokens are by `tokens.py`'s rule of thumb, not by any tokenizer.

The plain way is taken at its cheapest: four calls for each node that the model made (name it,
choose its dimensions, fill them, ask whether it divides), one more if it divides, and three for
the post.
"""

import argparse
import hashlib
import json
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

import numpy as np

from whattree.schemas.settings import Settings
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.assemble.whole import take_apart
from whattree.tasks.engines.model import regions
from whattree.tasks.engines.model.cost import estimate
from whattree.tasks.engines.model.engine import ModelEngine
from whattree.tasks.engines.model.reply_models import REGION_KINDS
from whattree.tasks.model import tokens
from whattree.tasks.pictures.scene import TextLine
from whattree.tasks.store import Store
from whattree.tasks.store.loading import load_analyses

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.model.fake_server import FakeServer
from tests.model.stand_in import PLAIN_VIEW, StandIn

PICTURED = """
    SELECT post_id FROM media GROUP BY 1
    HAVING bool_or(status = 'ok') AND NOT bool_or(status = 'ok' AND kind <> 'image') ORDER BY 1"""


class Replay(StandIn):
    """Answers for one post at a time, and counts what it is asked."""

    def __init__(self, family):
        super().__init__()
        self.family, self.calls, self.roots, self.current = family, [], [], None

    def __call__(self, request):
        reply = super().__call__(request)
        material = json.dumps(request.material, ensure_ascii=False, separators=(",", ":"))
        fixed = tokens.text_tokens(request.instructions)
        shown = sum(tokens.picture_tokens(p.size, self.family) for p in request.pictures)
        out = tokens.text_tokens(json.dumps(reply, ensure_ascii=False, separators=(",", ":")))
        carried = request.purpose == "text" and "carried_text" in material
        purpose = "words in pictures" if carried else request.purpose
        self.calls.append((purpose, fixed + tokens.text_tokens(material) + shown, fixed, out))
        return reply

    def picture(self, request):
        self.current = root = self.roots.pop(0)
        if root is None:
            return {"pictures": [PLAIN_VIEW]}
        kept = self.upper([root], request.material["most_parts"], REGION_KINDS)
        answer = self.answer(root, kept, self._boxed)
        return {"pictures": [{"number": 1, "what": root.what, **answer}]}

    def lines(self, scene, photograph):
        """The text recogniser's part: the overlays that the store has."""
        overlays = [node for node in self.current.walk() if node.kind == "text_overlay"]
        corners = [np.array(n.box)[[0, 1, 2, 1, 2, 3, 0, 3]].reshape(4, 2) for n in overlays]
        return [
            TextLine(node.what, node.box, quad, 20, False, 1.0, (0, 0, 0))
            for node, quad in zip(overlays, corners, strict=True)
        ]

    def _boxed(self, node, _):
        sides = self.current.box[2:] * 2
        box = [round(1000 * edge / side) for edge, side in zip(node.box, sides, strict=True)]
        names = [self.chinese(node), self.chinese(node), node.concept] if node.concept else []
        return {"names": names, "what": node.what, "box": box}


def boxes_for_masks(scene, window, boxes, within):
    return [(scene.canvas.rectangle(box) & within, False) for box in boxes]


def measure(stored, engine, replay):
    trees = {root.media_index: root for root in stored.roots if root.modality == "image"}
    post, replay.calls = stored.post, []
    pictures = sum(m.status == "ok" for m in post.media)
    # The same picture twice in a post is one call, from the cache.
    first = {m.sha256: m.media_index for m in reversed(post.media) if m.status == "ok"}
    replay.roots = [trees.get(index) for index in sorted(first.values())]
    analysis = take_apart(post, stored.comments, engine, engine.knowledge)
    made = [node for node in analysis.nodes() if node.engine == "model"]
    purposes = Counter(call[0] for call in replay.calls)
    # A post's trees are read side by side; the rest follows in turn.
    in_a_row = len(set(purposes) - {"text"})
    levels = sum(1 + max(node.depth for node in root.walk()) for root in analysis.roots)
    guess = estimate([post], engine.job.settings, commented=[post.post_id] * bool(stored.comments))
    return {
        "replayed": bool(trees),
        "pictures": pictures,
        "nodes": len(made),
        "plain": 3 + sum(4 + bool(node.children) for node in made),
        "calls": len(replay.calls),
        "in_a_row": in_a_row,
        "over_bound": len(replay.calls) > levels + 3,
        "in": sum(call[1] for call in replay.calls),
        "fixed": sum(call[2] for call in replay.calls),
        "out": sum(call[3] for call in replay.calls),
        "longest": max(call[3] for call in replay.calls),
        "guess": (guess.calls, guess.input_tokens, guess.output_tokens),
    }


def report(title, rows):
    def total(name):
        return sum(row[name] for row in rows)

    if not rows:
        return
    count, ratios = len(rows), [row["plain"] / row["calls"] for row in rows]
    guessed = np.sum([row["guess"] for row in rows], axis=0)
    actual = [total("calls"), total("in"), total("out")]
    print(f"{title}: {count} posts, {total('pictures')} pictures, {total('nodes')} model nodes")
    print(f"  calls {total('calls')}, the plain way {total('plain')}: ", end="")
    print(f"{total('plain') / total('calls'):.1f} times fewer (median post {median(ratios):.1f}, "
          f"least {min(ratios):.1f}; {sum(r >= 15 for r in ratios)} posts reach 15)")  # fmt: skip
    rows_in_turn = [row["in_a_row"] for row in rows]
    print(f"  in a row: median {median(rows_in_turn)}, most {max(rows_in_turn)}")
    print(f"  posts over one call for each tree and level, plus three: {total('over_bound')}")
    fixed, longest = total("fixed") / total("in"), max(row["longest"] for row in rows)
    print(f"  tokens a post: {total('in') / count:.0f} in ({fixed:.0%} fixed), ", end="")
    print(f"{total('out') / count:.0f} out; longest reply {longest}")
    print("  estimate over actual (calls, in, out):", np.round(guessed / actual, 2))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take one post in so many, by hash")
    options = parser.parse_args()
    server = FakeServer()
    os.environ.update(OPENAI_BASE_URL=server.url, OPENAI_API_KEY="", WHATTREE_MODEL="stand-in")
    with tempfile.TemporaryDirectory() as scratch, Store.existing(options.store).connect() as con:
        ids = [key for (key,) in con.execute(PICTURED).fetchall()]
        ids = [k for k in ids if hashlib.sha256(k.encode()).digest()[0] % options.every == 0]
        engine = ModelEngine(Job(Path(scratch), Settings()))
        server.respond = replay = Replay(engine.client.family)
        regions.segment_boxes, regions.read_lines = boxes_for_masks, replay.lines
        rows = []
        for stored in load_analyses(con, ids, engine.knowledge).values():
            engine.client.ledger.folder = Path(scratch) / str(
                len(rows)
            )  # No post's cache is shared.
            rows.append(measure(stored, engine, replay))
            server.requests.clear()
    server.close()
    report("Pictures answered with their local trees", [row for row in rows if row["replayed"]])
    report("Pictures left whole", [row for row in rows if not row["replayed"]])


if __name__ == "__main__":
    main()
