"""Plans cases, runs them and gathers their results."""
