"""The answers that the commands print and `assistant.api` returns."""
