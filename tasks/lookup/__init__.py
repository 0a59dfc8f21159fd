"""Look-ups that are cached and recorded: their steps, and the services that they may call."""
