"""One module per command, holding a function of the same name, and listed in `evidex.cli.JOBS`.

Each imports the library inside that function, so that `--help` loads neither NumPy nor a kernel.
"""
