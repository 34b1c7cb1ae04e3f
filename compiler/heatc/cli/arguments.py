"""Every command's arguments. Users' scripts rely on them, so they are only ever added to."""

from __future__ import annotations

import argparse
import functools

from heatc.version import __version__


@functools.cache
def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="heatc",
        description="A compiler for OpenStack Heat and AWS CloudFormation templates.",
        epilog="Exit status: 0 if there is no error, 1 if there is, 2 if heatc could not run.",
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
    _apply(command("apply", "Make or update a stack on OpenStack, without Heat."))
    _deployed(command("destroy", "Delete what `apply` has made."), changes=True)
    _deployed(command("show", "Print the resources and outputs of what `apply` has made."))
    _snapshot(command("snapshot", "Record what a cloud holds, for checks that need no cloud."))
    _init(command("init", "Write a first heatc.toml from the templates in a folder."))
    _explain(command("explain", "Say what a diagnostic's code means, with an example."))
    _types(command("types", "List the resource types, or show one's properties and attributes."))
    command("lsp", "Serve an editor, on standard input and output.").add_argument(
        "--stdio", action="store_true", help="changes nothing; some editors always pass it"
    )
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
        (("--parameters",), "FILE", "parameters' values, as the AWS CLI or Git sync reads them"),
    ):
        group.add_argument(*flags, metavar=metavar, help=help, **many)  # type: ignore[arg-type]


def _stack(parser: argparse.ArgumentParser, os_cloud: str = "", *, for_check: bool = False) -> None:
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
    if for_check:
        help = "an AWS region, or a pattern such as 'eu-*'; repeat it to check for each"
        group.add_argument("--region", action="append", help=help)
    else:
        group.add_argument("--region", help="the AWS region, which is otherwise unknown")
    group.add_argument(
        "--no-guess-urls",
        action="store_true",
        help="do not follow a nested stack's computed URL to the file whose path it ends with",
    )
    group.add_argument("--account", help="the AWS account's id, which is otherwise unknown")
    group.add_argument(
        "--input",
        metavar="NAME",
        action="append",
        default=[],
        help="leave a parameter open although it has a value",
    )
    group = parser.add_argument_group("your cloud")
    if os_cloud:
        group.add_argument("--os-cloud", metavar="NAME", help=os_cloud)
    group.add_argument("--snapshot", metavar="FILE", help="check against what this cloud held")
    group.add_argument(
        "--stack", metavar="NAME", help="the deployed stack that this one updates; default: none"
    )
    _project(parser)


def _project(parser: argparse.ArgumentParser) -> None:
    """What holds for every stack."""
    group = parser.add_argument_group("project")
    config = group.add_mutually_exclusive_group()
    config.add_argument("--config", metavar="FILE", help="default: the nearest heatc.toml")
    config.add_argument("--no-config", action="store_true", help="read no configuration")
    for flag, metavar, help in (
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
            "--format",
            "--output-format",
            choices=formats,
            default=formats[0],
            help="default: %(default)s",
        )


def _check(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "templates",
        nargs="*",
        metavar="PATH",
        help="a template (`-` for standard input), a folder to search, or a stack's name; "
        "default: the working folder",
    )
    parser.add_argument(
        "--changed",
        nargs="*",
        action="extend",
        metavar="FILE",
        help="check the stacks that use these files",
    )
    _output(parser, "text", "concise", "json", "sarif", "github", "gitlab", "junit")
    group = parser.add_argument_group("what fails")
    group.add_argument(
        "--deny",
        metavar="CODE",
        action="append",
        default=[],
        help="make errors of a code, or with `warnings` of every warning",
    )
    baseline = group.add_mutually_exclusive_group()
    baseline.add_argument(
        "--baseline", metavar="FILE", help="findings to accept; default: heatc-baseline.json"
    )
    baseline.add_argument("--no-baseline", action="store_true", help="report those findings too")
    group.add_argument(
        "--write-baseline", action="store_true", help="accept every finding that there is now"
    )
    group = parser.add_argument_group("fixing")
    for flag, help in (
        ("--fix", "make the safe fixes, and report what is left"),
        ("--diff", "print the fixes as a diff, and change no file"),
        ("--unsafe-fixes", "with either of those, also make guesses, such as for a misspelt name"),
    ):
        group.add_argument(flag, action="store_true", help=help)
    _stack(
        parser,
        os_cloud="connect to this cloud of clouds.yaml, and check against what it holds",
        for_check=True,
    )


def _deployed(parser: argparse.ArgumentParser, *, changes: bool = False) -> None:
    parser.add_argument("--name", required=True, help="the stack's name")
    parser.add_argument("--state", metavar="FILE", help="default: .heatc/NAME.db")
    if changes:
        parser.add_argument(
            "--os-cloud",
            metavar="NAME",
            help="a cloud of clouds.yaml; default: what OS_* describe, or else the last one",
        )
        parser.add_argument("--yes", action="store_true", help="go ahead without asking")
    parser.add_argument(
        "--format", choices=("text", "json"), default="text", help="default: %(default)s"
    )


def _apply(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "templates", nargs=1, metavar="PLAN", help="or a template, or a configured stack's name"
    )
    _deployed(parser, changes=True)
    parser.add_argument("--show-secrets", action="store_true", help="do not mask secrets")
    parser.add_argument(
        "--skip-cloud-check", action="store_true", help="do not look at names and quotas first"
    )
    parser.add_argument("--target", choices=("heat",), help="needed for some CFN templates")
    _values(parser)
    _project(parser)
    unused = dict.fromkeys(("region", "account", "snapshot", "stack"))
    parser.set_defaults(named=[], input=[], require_parameters=True, **unused)


def _snapshot(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--os-cloud", metavar="NAME", help="a cloud of clouds.yaml; default: what OS_* describe"
    )
    _output(parser)


def _init(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", default=".", metavar="FOLDER", help="default: the working folder"
    )
    parser.add_argument("--print", action="store_true", help="print it, and write no file")


def _explain(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", metavar="CODE", help="leave it out to list the codes")


def _types(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="a type, or a pattern such as 'OS::Nova::*'"
    )
    parser.add_argument("--target", choices=("heat", "aws"), help="whose types; default: both")
    _project(parser)


def _compile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("templates", nargs="*", metavar="TEMPLATE", help="or a stack's name")
    _output(parser)
    parser.add_argument(
        "--emit",
        choices=("plan", "ir", "typed"),
        default="plan",
        help="the plan (the default), the folded IR, or every expression with its type",
    )
    parser.add_argument(
        "--embed-secrets", action="store_true", help="keep hidden parameters' values in the plan"
    )
    _stack(parser)


def _graph(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("templates", nargs="*", metavar="TEMPLATE", help="or a stack's name")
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
        help="two plans, OLD and NEW; or one stack, with --stack or --base "
        "(whose default is all that have changed)",
    )
    parser.add_argument("--base", metavar="GIT_REF", help="compile the old side from this commit")
    parser.add_argument(
        "--fail-on",
        metavar="ACTIONS[:TYPE]",
        action="append",
        default=[],
        help="exit 1 on create, update, replace, delete, rebuild, erase, restart or detach, "
        "as in replace,delete or replace:OS::Cinder::*; replace takes in rebuild and erase",
    )
    _output(parser, "text", "json", "markdown")
    _stack(parser, os_cloud="the cloud that runs --stack; default: what OS_* describe")
