"""Files, folders and streams to documents. Each format's module is imported only when a file needs it."""

from evidex.readers.inputs import find_inputs, read, read_all
from evidex.readers.page import read_html
from evidex.readers.source import Input

__all__ = ["Input", "find_inputs", "read", "read_all", "read_html"]
