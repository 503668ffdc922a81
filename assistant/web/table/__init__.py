"""What is drawn on the table, and the tools that touch it."""
