"""One module per command, holding a function of the same name.

Each imports the library inside that function, so that `--help` loads neither NumPy nor a kernel.
"""
