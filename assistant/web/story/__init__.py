"""The battle report, and the records of named toys."""
