"""`conformance serve`: a simulated provider for any client."""
