"""The `regstudy` launcher."""

import sys
from pathlib import Path


def main() -> None:
    here = Path(__file__).resolve().parent
    installed = here / "_regstudy"
    sys.path.insert(0, str(installed if installed.is_dir() else here))
    from commands import cli

    cli()
