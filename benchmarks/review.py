"""How often applied faults are named, and how often untouched pictures get an issue.

python benchmarks/review.py ../shared/data [--half tune] [--fit] [--seconds 15]
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
import yaml
from review_faults import measured
from scipy.optimize import minimize
from scipy.special import expit

from whattree.data import DATA_DIR
from whattree.tasks.review.candidates import Critique
from whattree.tasks.review.measured import judge
from whattree.tasks.review.rubric import Intent, load_rubric

NAMED = {"shake": "blur", "tilt_filled": "tilt", "tilt_cropped": "tilt"}
# For each score: its faults, the share of untouched pictures that it may flag, and its measures
# with the sign that each must have.
FITS = {
    "graphic": ((), 0, "+flat -shaded +hard_edges +main_colours -colour_clipped ?white ?middle"),
    "blur": (("blur",), 0.005, "-sharpest -sharpest_one_way +contrast"),
    "shake": (("shake",), 0.007, "+trail -sharpest_one_way +sharpest"),
    "underexposure": (("underexposure",), 0.01, "-brightness -median -upper -peak"),
    "overexposure": (
        ("overexposure",),
        0.03,
        "+clipped +colour_clipped +upper +darkest +lower +middle -white -flat",
    ),
    # A badly overexposed photograph is routed as a graphic, so this one tells the two apart.
    "washed_out": (
        ("overexposure",),
        0.012,
        "+clipped +colour_clipped -flat -hard_edges ?shaded ?white ?main_colours ?darkest ?lower "
        "?middle ?contrast ?sharpest",
    ),
    "color_cast": (
        ("color_cast",),
        0.04,
        "+tint_least +tint_lights +tint_greys +tint_edges +tint_peaks -warmth "
        "+light_green +light_cool -neutral",
    ),
    "tilt": (
        ("tilt_cropped",),
        0.015,
        "+lines_leaning -lines_level +grain_leaning -grain_level",
    ),
}


def fit(rows):
    """Logistic scores from the tuning half. The bias puts 0.6 at the allowed false alarms."""
    scores = {}
    for name, (faults, alarms, signed) in FITS.items():
        names = [word[1:] for word in signed.split()]
        cases = []
        for sort, _, fault, found, _ in rows:
            drawn = sort in ("card", "comic")
            if name == "graphic":
                label = drawn
            elif fault in faults:
                label = True
            else:
                unrelated = "tilt" not in fault
                label = (
                    False if unrelated and (name in ("blur", "washed_out") or not drawn) else None
                )
                label = None if name in ("tilt", "blur", "shake") and fault != "none" else label
            if label is not None:
                cases.append(([found[n] for n in names], label, fault == "none"))
        x, y, untouched = (np.array(column) for column in zip(*cases, strict=True))
        weights, bias = _logistic(x, y, [word[0] for word in signed.split()])
        if alarms:
            edge = np.quantile(x[untouched] @ weights + bias, 1 - alarms)
            bias += np.log(1.5) - max(edge, 0)
        rounded = {n: round(float(w), 3) for n, w in zip(names, weights, strict=True) if w}
        scores[name] = {"bias": round(float(bias), 3), "weights": rounded}
    head = "# Logistic scores over measures, written by `benchmarks/review.py --fit`.\n"
    (DATA_DIR / "rubric" / "scores.yaml").write_text(head + yaml.safe_dump(scores))


def _logistic(x, y, signs):
    mean, spread = x.mean(0), x.std(0) + 1e-9
    z, share = (x - mean) / spread, np.where(y, 0.4 / y.sum(), 0.6 / (~y).sum())

    def loss(p):
        logit = z @ p[1:] + p[0]
        slope = share * (expit(logit) - y)
        value = share @ (np.logaddexp(0, logit) - y * logit) + 0.002 * p[1:] @ p[1:]
        return value, np.r_[slope.sum(), slope @ z + 0.004 * p[1:]]

    bounds = [{"+": (0, None), "-": (None, 0), "?": (None, None)}[s] for s in ["?", *signs]]
    p = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    return p[1:] / spread, p[0] - p[1:] @ (mean / spread)


def report(rows):
    rubric, results, alarms = load_rubric(), defaultdict(list), defaultdict(Counter)
    for sort, _, fault, found, _ in rows:
        critique = Critique(rubric, Intent(), False, "en")
        judge(found, critique)
        if fault == "none":
            results[f"untouched {sort}: any issue"].append(bool(critique.issues))
            alarms[f"untouched {sort}: any issue"].update(i.check for i in critique.issues)
            continue
        check = NAMED.get(fault, fault)
        results[f"{fault}: named"].append(any(i.check == check for i in critique.issues))
    for name, each in sorted(results.items()):
        print(f"{name:40} {sum(each):3}/{len(each):<3} {np.mean(each):4.0%}", *alarms[name].items())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=("tune", "test"), default="test")
    parser.add_argument("--fit", action="store_true", help="rewrite data/rubric/scores.yaml")
    parser.add_argument("--cache", type=Path, help="keep the measures here, to resume or refit")
    parser.add_argument("--seconds", type=float, default=np.inf, help="CPU time to measure for")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        rows = measured(
            given.data.resolve(), given.cache or Path(folder) / "measures", given.seconds
        )
    if rows is None:
        raise SystemExit("Not all are measured yet. Run it again with the same --cache.")
    if given.fit:
        fit([row for row in rows if row[1] == "tune"])
    report([row for row in rows if row[1] == given.half])


if __name__ == "__main__":
    main()
