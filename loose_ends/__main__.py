"""The standalone `loose-ends` command."""

import gc
import sys

from .wiring import cli


def main(is_job: bool = False) -> None:
    # A command is over in a moment, and collecting after every few imports would be a tenth of it.
    gc.set_threshold(50_000)
    cli.run(
        cli.standalone_parser(only_today=sys.argv[1:2] in ([], ["today"], ["triage"])).parse_args(), is_job
    )
    gc.freeze()


if __name__ == "__main__":
    main()
