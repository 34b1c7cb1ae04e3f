"""Every command's arguments. Users' scripts rely on them, so they are only ever added to."""

from __future__ import annotations

import argparse

from heatc.version import __version__


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="heatc",
        description="A compiler for OpenStack Heat and AWS CloudFormation templates.",
        epilog="Exit status: 0 clean, 1 findings, 2 could not run.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"heatc {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    _check(command("check", "Report what would go wrong, without writing a plan."))
    _compile(command("compile", "Write a template's plan, or its typed IR."))
    _graph(command("graph", "Show what waits for what."))
    _run(command("run", "Execute a plan without a cloud."))
    _diff(command("diff", "Preview what an update would do to each resource."))
    command("schema", "Print the JSON Schema of plans.")
    return parser


def _values(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("values")
    many = {"action": "append", "default": []}
    for flags, metavar, help in (
        (("-e", "--environment"), "FILE", "an environment file; later ones win"),
        (("-P", "--parameter"), "NAME=VALUE", "a parameter's value"),
        (
            ("--parameter-file",),
            "NAME=FILE",
            "a parameter's value, from a file beside the template",
        ),
        (("--parameters",), "FILE", "parameters' values, in one of the AWS CLI's JSON forms"),
    ):
        group.add_argument(*flags, metavar=metavar, help=help, **many)  # type: ignore[arg-type]


def _stack(parser: argparse.ArgumentParser) -> None:
    """What a command needs to analyse a stack."""
    parser.add_argument(
        "-t",
        "--template",
        dest="named",
        metavar="TEMPLATE",
        action="append",
        default=[],
        help="another way to name the template",
    )
    _values(parser)
    group = parser.add_argument_group("compiling")
    group.add_argument("--target", choices=("heat", "aws"), help="who will deploy a CFN template")
    group.add_argument(
        "--require-parameters",
        action="store_true",
        help="make a parameter with no value an error, not an input",
    )
    group.add_argument("--region", help="the AWS region, which is otherwise unknown")
    group.add_argument("--account", help="the AWS account's id, which is otherwise unknown")
    for flag, metavar, help in (
        ("--input", "NAME", "leave a parameter open although it has a value"),
        ("--map-url", "PREFIX=FOLDER", "find a URL's or an absolute path's file locally"),
        ("--allow-dir", "FOLDER", "let templates read files in a folder outside the project"),
        (
            "--types",
            "FILE",
            "resource types, as `openstack orchestration resource type show` prints them",
        ),
        ("--allow-type", "PATTERN", "accept types such as 'Vendor::*' unchecked"),
    ):
        group.add_argument(flag, metavar=metavar, action="append", default=[], help=help)


def _output(parser: argparse.ArgumentParser, *formats: str) -> None:
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")
    if formats:
        parser.add_argument(
            "--format", choices=formats, default=formats[0], help="default: %(default)s"
        )


def _check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("templates", nargs="*", metavar="TEMPLATE")
    _output(parser, "text", "json")
    _stack(parser)


def _compile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("templates", nargs="*", metavar="TEMPLATE")
    _output(parser)
    parser.add_argument(
        "--emit", choices=("plan", "ir"), default="plan", help="default: %(default)s"
    )
    parser.add_argument(
        "--embed-secrets", action="store_true", help="keep hidden parameters' values in the plan"
    )
    _stack(parser)


def _graph(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("templates", nargs="*", metavar="TEMPLATE")
    _output(parser, "dot", "mermaid", "json")
    _stack(parser)


def _run(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("plan", metavar="PLAN")
    driver = parser.add_mutually_exclusive_group(required=True)
    driver.add_argument("--simulate", action="store_true", help="make up ids and attributes")
    driver.add_argument("--replay", metavar="CLOUD", help="take them from a JSON file")
    parser.add_argument("--show-secrets", action="store_true", help="do not mask secrets")
    _output(parser, "text", "json")
    _values(parser)


def _diff(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "templates",
        nargs="*",
        metavar="FILE",
        help="two plans, OLD and NEW; or, with --base, a template",
    )
    parser.add_argument("--base", metavar="GIT_REF", help="compile the old side from this commit")
    parser.add_argument(
        "--fail-on",
        metavar="ACTIONS[:TYPE]",
        action="append",
        default=[],
        help="exit 1 on these actions, as in replace,delete or replace:OS::Cinder::*",
    )
    _output(parser, "text", "json", "markdown")
    _stack(parser)
