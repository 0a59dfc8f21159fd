"""Features that the user defines by examples. See docs/methods/define.md."""
