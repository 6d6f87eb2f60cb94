"""From a pasted log to who said what: messages, commands and rolls. No rule of any game is applied here."""
