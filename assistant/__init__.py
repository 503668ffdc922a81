"""A camera referee for toy-soldier games.

The public interface is the `tabletop` command and the module `assistant.api` (docs/commands.md). Every other
module is private and may change in any release.
"""

import os

# Set before anything can import ONNX Runtime: once loaded, it has already sent an event and stored an id.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

__all__: list[str] = []
