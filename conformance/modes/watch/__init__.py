"""`conformance watch`: passes a program's traffic on to its provider, and judges a copy of it."""
