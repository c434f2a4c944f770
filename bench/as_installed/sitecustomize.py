"""Hide what only the tests install. Libraries would load these, but a host's laptop lacks them."""

import sys

sys.modules.update(dict.fromkeys(("requests", "websocket")))  # type: ignore[arg-type]
