"""A camera referee for toy-soldier games.

The public interface is the `tabletop` command and the module `assistant.api` (docs/commands.md). Every other
module is private and may change in any release.
"""

__all__: list[str] = []
