"""The feed of events, for makers and streamers. docs/events.md describes it."""
