"""`python cli.py ...` is `tod ...`."""

from tod.commands import main

if __name__ == "__main__":
    main()
