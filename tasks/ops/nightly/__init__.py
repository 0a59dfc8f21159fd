"""The parts of an unattended run: the inbox, last good settings, health checks and alerts."""
