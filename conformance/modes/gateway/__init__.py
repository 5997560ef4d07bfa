"""Tests a gateway from both sides: as its client, and as its upstream."""
