"""The tap: a loopback server that every call goes through, and the sources that it answers from."""
