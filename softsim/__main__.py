"""`python -m softsim`."""

from softsim.cli.main import main

if __name__ == "__main__":
    main()
