"""The standalone `loose-ends` command."""

from .wiring import cli


def main() -> None:
    cli.run(cli.standalone_parser().parse_args())


if __name__ == "__main__":
    main()
