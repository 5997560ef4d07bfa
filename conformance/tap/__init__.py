"""The tap: the loopback server that a client under test calls, and the guard that keeps it from any other."""
