"""The pretrained networks, each behind a few plain methods. All torch and ONNX code is here."""

import os

# ONNX Runtime has an uploader of its own. This must be set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
