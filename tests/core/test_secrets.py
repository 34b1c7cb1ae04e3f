"""A marked secret is planted in each position that one can take, and no command may show it.

secret_positions.py has the positions. Each goes through every command in every format, and through
the API. The mark may be only in a plan: there if it is written in a template, or with
`--embed-secrets`. Each position also proves that the mark does arrive.
"""

import argparse
import base64
import contextlib
import dataclasses
import hashlib
import json
import os
import re
import subprocess
import traceback
from pathlib import Path

import pytest
from secret_positions import EARLIER, MARK, NUMBER, POSITIONS

import heatc as api

# Parts of the marks, which the earlier version shares, and what functions and YAML make of them.
SPELLINGS = re.compile(
    "|".join(
        (
            MARK[:-1],
            NUMBER[:-1],
            f"{int(NUMBER):o}",
            base64.b64encode(MARK[:6].encode()).decode(),
            hashlib.sha256(MARK.encode()).hexdigest()[:16],
        )
    ),
    re.IGNORECASE,
)
SWEPT = {"check", "compile", "graph", "run", "diff", "init"}
TAKE_NO_VALUES = {"explain", "types", "schema", "snapshot"}
# These need a server or a client, so their secrets are tested in tests/deploy and tests/editor.
TESTED_APART = {"apply", "destroy", "show", "lsp"}

_helps = {}


def choices(heatc, command, flag):
    """What the argument parser offers for a flag, so that a new format joins by itself."""
    if command not in _helps:
        _helps[command] = heatc(command, "--help").out
    return re.search(rf"{flag} \{{(.+?)\}}", _helps[command])[1].split(",")


def respelt(position, spellings):
    text = json.dumps(dataclasses.asdict(position))
    for old, new in spellings.items():
        text = text.replace(old, new)
    return type(position)(**json.loads(text))


def git(*arguments):
    settings = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "gc.auto=0")
    alone = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    subprocess.run(["git", *settings, *arguments], check=True, capture_output=True, env=alone)


class QuotingDriver(api.SimulatingDriver):
    """A cloud that refuses the resource `user`, and quotes the request."""

    def create(self, task):
        if task.address.lower().endswith("user"):
            raise RuntimeError(f"refused: {task.properties!r}")
        return super().create(task)


class Sweep:
    """Runs everything on one position, in the working folder. Results go to the folder above."""

    def __init__(self, heatc, position):
        self.heatc = heatc
        self.position = position
        self.inputs = position.values if position.inputs is None else position.inputs
        # Each thing that a user would see, with where it came from.
        self.seen = []
        self.diagnostics = []
        self.failed = set()
        self.revealed = ""

    def command(self, *arguments):
        outcome = self.heatc(*arguments)
        assert "usage:" not in outcome.err, outcome.err
        self.seen.append((" ".join(arguments), outcome.out + outcome.err))
        return outcome

    def in_each_format(self, command, *arguments):
        formats = choices(self.heatc, command, "--format")
        return {one: self.command(command, *arguments, "--format", one) for one in formats}

    def everything(self):
        position = self.position
        earlier = respelt(position, EARLIER)
        git("init", "--quiet", "--template=")
        lay_out(earlier)
        git("add", "--all")
        git("commit", "--quiet", "--message=earlier")
        self.plan(earlier, "../earlier.json", "--embed-secrets")
        lay_out(position)

        stack = stack_arguments(position)
        if report := self.in_each_format("check", *stack)["json"].out:
            self.diagnostics = json.loads(report)["diagnostics"]
        self.command("check", ".")
        self.command("check", *stack, "--write-baseline", "--baseline", "../baseline.json")
        self.read("../baseline.json")
        self.command("init", "--print")
        self.in_each_format("graph", *stack)
        self.in_each_format("diff", *stack, "--base", "HEAD")
        for form in choices(self.heatc, "compile", "--emit"):
            if form != "plan" and self.command("compile", *stack, "--emit", form).status == 0:
                self.command("compile", *stack, "--emit", form, "--embed-secrets")
        if self.plan(position, "../plan.json"):
            if not position.in_template:
                self.read("../plan.json")
            self.plan(position, "../embedded.json", "--embed-secrets")
            self.runs()
            self.diffs()
        for arguments in position.more_commands:
            self.command(*arguments)
        self.through_the_api()

    def read(self, path):
        if os.path.exists(path):
            self.seen.append((f"the file {path}", Path(path).read_text()))

    def plan(self, position, path, *flags):
        """Values that the compiler refuses are left out, for `run` and `diff` to refuse."""
        if self.command("compile", *stack_arguments(position), *flags, "-o", path).status == 0:
            return True
        return bool(position.values) and self.plan(
            dataclasses.replace(position, values=()), path, *flags
        )

    def runs(self):
        cloud = self.position.cloud
        Path("../cloud.json").write_text(json.dumps(cloud or {}))
        run = ("../plan.json", *self.inputs)
        driver = ("--replay", "../cloud.json") if cloud else ("--simulate",)
        self.in_each_format("run", *run, "--simulate")
        if cloud:
            self.in_each_format("run", *run, *driver)
        self.revealed = self.heatc("run", *run, *driver, "--show-secrets", "--format", "json").out
        if not self.revealed:
            return
        result = json.loads(self.revealed)
        self.failed = {*result["failed"], *result["output_errors"]}
        # The cloud refuses each resource that gets the secret, and quotes the request.
        refusals = {
            address: {"error": f"refused: {request}"}
            for address, made in result["resources"].items()
            if SPELLINGS.search(request := json.dumps(made["properties"]))
        }
        if refusals:
            Path("../cloud.json").write_text(json.dumps((cloud or {}) | refusals))
            self.in_each_format("run", *run, "--replay", "../cloud.json")

    def diffs(self):
        if os.path.exists("../earlier.json"):
            self.in_each_format("diff", "../earlier.json", "../plan.json", *self.inputs)
            if Path("../embedded.json").read_text() != Path("../plan.json").read_text():
                self.in_each_format("diff", "../earlier.json", "../embedded.json")

    def call(self, function, *arguments, **options):
        """The function's result, or None if it raises what docs/api.md says that it may."""
        source = f"the API's {function.__name__}"
        try:
            result = function(*arguments, **options)
        except (api.CompileError, api.PlanError, ValueError, OSError) as problem:
            self.seen.append((source, repr(problem) + "".join(traceback.format_exception(problem))))
            return None
        parts = result if isinstance(result, list) else [result]
        self.seen += [(source, f"{part!r}\n{part}") for part in parts]
        return result

    def through_the_api(self):
        position = self.position
        options = {
            "environments": after("-e", [*position.flags, *position.values]),
            "parameters": {} if position.late else named_values(position.values),
            "config": "heatc.toml" if os.path.exists("heatc.toml") else None,
        }
        template = position.stack if os.path.exists(position.stack) else "main.yaml"
        self.call(api.check, template, **options)
        if (plan := self.call(api.compile, template, **options)) and not position.in_template:
            self.seen.append(("the API's Plan.to_json", plan.to_json()))
        if not os.path.exists("../embedded.json"):
            return
        plan = self.call(api.load_plan, "../embedded.json")
        inputs = named_values(self.inputs)
        drivers = [api.SimulatingDriver(plan), QuotingDriver(plan)]
        for driver in [api.ReplayDriver(position.cloud)] if position.cloud else drivers:
            self.seen.append(("the API's driver", repr(driver)))
            self.call(api.execute, plan, driver, inputs=inputs, workers=1)
        if execution := self.call(api.Execution, plan, inputs=inputs):
            while tasks := self.call(execution.ready):
                for task in tasks:
                    execution.finish(task.address, drivers[0].create(task))
        if os.path.exists("../earlier.json"):
            self.call(api.diff, api.load_plan("../earlier.json"), plan, inputs=inputs)

    def leaks(self):
        """Each line that holds the mark, with the first command that printed it."""
        found = {}
        for source, text in self.seen:
            if SPELLINGS.search(text):
                for line in text.splitlines():
                    if match := SPELLINGS.search(line):
                        excerpt = line[max(0, match.start() - 90) : match.end() + 40].strip()
                        found.setdefault(excerpt, source)
        return [f"{source[:70]}: {line}" for line, source in found.items()]

    def missing_proofs(self):
        position = self.position
        reported = {
            (place["file"], place["line"])
            for found in self.diagnostics
            if found["code"] != "secret-output"
            for place in (found, *found["related"])
        }
        for name, text in position.files.items():
            for number, line in enumerate(text.splitlines(), 1):
                if line.endswith("# fails") and (name, number) not in reported:
                    yield f"`check` reports nothing at {name}:{number}: {line}"
        codes = {found["code"] for found in self.diagnostics}
        if position.code and position.code not in codes:
            yield f"`check` reports {codes}, not {position.code}"
        if position.says and not any(position.says in text for _, text in self.seen):
            yield f"no command says {position.says!r}"
        if passed := set(position.fail_in_run) - self.failed:
            yield f"{sorted(passed)} do not fail in `run`"
        if position.embedded:
            if MARK not in Path("../embedded.json").read_text():
                yield "`--embed-secrets` does not keep the mark"
        elif not (position.code or position.says or position.fail_in_run or position.in_git):
            if not SPELLINGS.search(self.revealed):
                yield "`run --show-secrets` does not show the mark"


def lay_out(position):
    for name, text in position.files.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    for name, target in position.links.items():
        Path(name).unlink(missing_ok=True)
        Path(name).symlink_to(target)


def stack_arguments(position):
    return (position.stack, *position.flags, *(() if position.late else position.values))


def after(flag, words):
    return [words[index + 1] for index, word in enumerate(words) if word == flag]


def named_values(words):
    return dict(text.split("=", 1) for text in after("-P", words) if "=" in text)


def is_printed_from_another_folder(heatc, position):
    position = respelt(position, {".git/": "open/"})
    lay_out(position)
    stack = stack_arguments(position)
    commands = [("compile", *stack), ("check", "."), ("compile", *stack, "-o", "../plan.json")]
    outcomes = (heatc(*arguments) for arguments in (*commands, *position.more_commands))
    return any(MARK in outcome.out + outcome.err for outcome in outcomes)


@pytest.fixture(autouse=True)
def quick_argparse(monkeypatch):
    """Thousands of commands run here, and argparse would look for translations in each."""
    monkeypatch.setattr(argparse, "_", lambda text: text)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("LINES", "50")


@pytest.fixture
def new_project(write):
    """Enters a new folder, whose parent is new too."""
    return lambda name: contextlib.chdir(write(f"{name}/project/README", "").parent)


@pytest.mark.parametrize("name", POSITIONS)
def test_the_mark_is_never_shown(name, heatc, new_project):
    position = POSITIONS[name]
    sweep = Sweep(heatc, position)
    with new_project("sweep"):
        sweep.everything()
        # A leak is proof enough that the mark arrives.
        faults = [f"leak: {leak}" for leak in sweep.leaks()]
        faults = faults or [f"proves nothing: {reason}" for reason in sweep.missing_proofs()]
    if position.in_git:
        with new_project("control"):
            if not is_printed_from_another_folder(heatc, position):
                faults.append("proves nothing: the mark is not printed from outside .git either")
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)


def test_every_command_is_swept(heatc):
    commands = re.findall(r"(?m)^ {4}(\w+)", heatc("--help").out)
    assert set(commands) == SWEPT | TAKE_NO_VALUES | TESTED_APART


def test_the_formats_are_found(heatc):
    assert {"text", "json", "sarif"} <= set(choices(heatc, "check", "--format"))
    assert {"plan", "ir"} <= set(choices(heatc, "compile", "--emit"))


def test_an_answer_does_not_show_what_it_holds():
    """A driver that logs its answers would log each generated password and private key."""
    assert MARK not in repr(api.Answer(MARK, {"value": MARK}))
