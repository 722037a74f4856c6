"""Files, folders and streams to documents."""

from evidex.readers.inputs import Input, find_inputs, read, read_all
from evidex.readers.page import read_html

__all__ = ["Input", "find_inputs", "read", "read_all", "read_html"]
