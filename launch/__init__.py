"""The command line, and the processes that make up a match."""
