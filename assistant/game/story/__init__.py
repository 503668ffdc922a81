"""What is kept of a battle: its story, its pictures, and the records of named toys."""
