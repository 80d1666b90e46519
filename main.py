"""Run Farstep from a checkout: ``python main.py --help``.

Any Python can read this file, so that an old one can say what is wrong.
"""

import sys

NEEDED = (3, 11)

if __name__ == "__main__":
    if sys.version_info < NEEDED:
        sys.exit(
            "farstep: Python %d.%d or newer is needed, and this is %d.%d. Install one "  # noqa: UP031
            "(https://www.python.org/downloads/), delete .venv, and set up again with it."
            % (NEEDED + sys.version_info[:2])
        )
    from game.cli import main

    sys.exit(main())
