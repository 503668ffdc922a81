"""The dice tower and the LED strips, by cable or over the network. They know no rules."""
