"""Running and keeping a store: nights, status, doctor, forgetting, evaluation and the demo."""
