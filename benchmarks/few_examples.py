"""How well a store's own label is learnt from a few examples.

    python benchmarks/few_examples.py

Some built-in labels lose their examples, and get a few back as a store's own. They are then sought
in built-in examples that were held out. All these texts are made up.
"""

import random
from collections import Counter

from whattree.tasks.common.markup import mask
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.knowledge.examples import Example, _padded
from whattree.tasks.learning import Classifiers, classifier
from whattree.tasks.learning.fit import fit

FORGOTTEN = {
    "hook": {"bargain", "warning", "how_to", "outcry", "news"},
    "comment_concern": {"price", "service", "taste", "size"},
}


def main() -> None:
    knowledge = load_knowledge()
    for dimension, labels in FORGOTTEN.items():
        examples, exclusive = knowledge.examples.of(dimension), dimension != "hook"
        # Padded copies weigh less. One of a held-out text would give its answer away.
        examples = [example for example in examples if example.weight == 1]
        random.Random(0).shuffle(examples)
        held, known = examples[::3], examples[1::3] + examples[2::3]
        unjudged = () if exclusive else knowledge.cues[dimension]
        for given in (6, 20, 45):
            taught = [example for example in known if labels.isdisjoint(example.labels)]
            taught += _padded(taught) if dimension in knowledge.lists["padded"] else []
            for label in sorted(labels):
                texts = [example.text for example in known if label in example.labels]
                taught += [Example(text, (label,), True, unjudged) for text in texts[:given]]
            weights = fit(taught, exclusive)
            classifier.weights_of = lambda *_, weights=weights: weights
            read = Classifiers([dimension], knowledge).predict([mask(e.text)[0] for e in held])
            count = Counter()
            for example, predictions in zip(held, read, strict=True):
                found = labels & {label for label, _ in predictions.get(dimension, [])}
                true = labels & set(example.labels)
                count.update(found=len(found), true=len(true), both=len(found & true))
            recall, precision = count["both"] / count["true"], count["both"] / (count["found"] or 1)
            print(f"{dimension}, {given} each: recall {recall:.0%}, precision {precision:.0%}")


if __name__ == "__main__":
    main()
