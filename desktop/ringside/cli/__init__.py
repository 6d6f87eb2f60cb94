"""The `ringside` command. Each subcommand imports what it needs only when it runs, so `play` never loads Qt."""
