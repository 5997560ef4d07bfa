"""Results: the records of a run, their file, and what is derived from them alone."""
