"""What the harness does beyond an offline run. Each is built on `engine` and `judging`, and none on `cli`."""
