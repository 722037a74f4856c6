"""One module per command, holding a function, or a Typer group, of the same name.

Each imports the library inside that function, so that `--help` loads neither NumPy nor a kernel.
"""
