"""The pretrained networks, each behind a few plain methods. All torch and ONNX code is here."""
