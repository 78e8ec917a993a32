"""`python -m parlour` is the `parlour` command."""

from parlour.cli.commands import main

if __name__ == "__main__":
    main()
