"""`conformance compare`: what changes when one adapter takes the place of another."""
