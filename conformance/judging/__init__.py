"""From what was seen, to findings, to a case. Every mode's cases are made by `case_builder`."""
