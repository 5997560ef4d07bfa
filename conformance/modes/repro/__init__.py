"""Turns a failing case into a bug report: a short script for an adapter's fault, a `curl` command for a provider's."""
