"""The pytest plugin's work. Each process plans and runs its own items; the one that reports gathers their cases."""
