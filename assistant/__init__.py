"""A camera referee for toy-soldier games.

The public interface is the `tabletop` command (docs/commands.md). Every Python module in this package
is private and may change in any release.
"""

__all__: list[str] = []
