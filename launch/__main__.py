"""`python -m aftershock.launch`, for debuggers that start a module."""

from .cli import main

if __name__ == "__main__":
    main(prog_name="aftershock")
