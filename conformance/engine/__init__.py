"""Plans which cases there are, runs them, and ends the run. The command and pytest both stand on it."""
