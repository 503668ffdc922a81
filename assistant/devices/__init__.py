"""The serial dice tower and LED strips. They know no rules."""
