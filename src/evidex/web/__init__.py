"""The workbench and the API: a thin shell over `evidex.workspace`."""

from evidex.web.app import make_app
from evidex.web.server import serve

__all__ = ["make_app", "serve"]
