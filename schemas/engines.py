"""The built-in engines: short names for their dotted paths."""

ENGINES = {
    "local": "whattree.tasks.engines.local.LocalEngine",
    "model": "whattree.tasks.engines.model.engine.ModelEngine",
}
