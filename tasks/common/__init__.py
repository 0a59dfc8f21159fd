"""What every job needs: files, settings, logs, progress, wording, spelling and markup."""
