"""`conformance app`: puts a user's own agent through situations, playing both its user and its model."""
