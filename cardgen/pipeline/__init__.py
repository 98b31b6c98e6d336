"""What every command does: `prepare` loads, checks and lays out; a `Run` lands the files."""
