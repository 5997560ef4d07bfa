"""`conformance upgrade`: runs the same cases before and after a change of packages."""
