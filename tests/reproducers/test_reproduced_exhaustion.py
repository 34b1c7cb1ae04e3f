"""Small inputs that once took gigabytes, each in a process of its own under a cap on memory.

Those that took many seconds are in core/test_growth.py and core/test_totals.py.
"""

import json
import subprocess
import sys
from pathlib import Path

import pytest

VERSION = "heat_template_version: 2021-04-16\n"
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
# The peak that `getrusage` gives would include that of the process that started this one.
MEASURED = """
import re, resource, sys
from heatc.cli.main import run

resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
status = run(sys.argv[1:])
with open("/proc/self/status") as own, open("kilobytes", "w") as peak:
    peak.write(re.search(r"VmHWM:\\s*(\\d+)", own.read())[1])
sys.exit(status)
"""


def megabytes(*arguments):
    """The most memory that heatc takes for a command, which must end in a verdict."""
    done = subprocess.run([sys.executable, "-c", MEASURED, *arguments], capture_output=True)
    assert done.returncode in (0, 1), done.stderr
    return int(Path("kilobytes").read_text()) // 1024


def template(**sections):
    return json.dumps({"heat_template_version": "2021-04-16", **sections}, indent=1)


def resource(type_name, /, **properties):
    return {"type": f"OS::{type_name}", "properties": properties}


def repeated(name, times):
    return f"[{','.join([f'*{name}'] * times)}]"


ALIASES = (
    f'[&a "{"x" * 200_000}", &b {repeated("a", 100)}, &c {repeated("b", 100)}, {repeated("c", 10)}]'
)
PATTERN = "(?x)((a{1000}) {1000}) {1000}"
# A parameter's declaration, and its value in the environment.
LARGE_PARAMETERS = {
    "aliases in a default": (f"type: string, default: {ALIASES}", "null"),
    "aliases as allowed values": (f"type: string, constraints: [allowed_values: {ALIASES}]", "a"),
    "aliases in an environment": ("type: comma_delimited_list", ALIASES),
    "repeats in a pattern": (f"type: string, constraints: [allowed_pattern: '{PATTERN}']", "a"),
}


@pytest.mark.parametrize("name", LARGE_PARAMETERS)
def test_a_small_parameter_does_not_exhaust_memory(write, name):
    declaration, value = LARGE_PARAMETERS[name]
    write("main.yaml", f"{VERSION}parameters:\n  p: {{{declaration}}}\n")
    write("env.yaml", f"parameters:\n  p: {value}\n")
    assert megabytes("check", "main.yaml", "-e", "env.yaml") < 500


def test_a_run_does_not_show_a_large_script_a_thousand_times(write, heatc):
    write("script.sh", b"echo hello\n" * 200_000)
    member = resource("Heat::SoftwareConfig", config={"get_file": "script.sh"})
    group = resource("Heat::ResourceGroup", count=1000, resource_def=member)
    write("main.yaml", template(resources={"group": group}))
    assert heatc("compile", "main.yaml", "-o", "plan.json").status == 0
    assert megabytes("run", "plan.json", "--simulate", "-o", "/dev/null") < 1000


@pytest.mark.parametrize("free_megabytes", [20, 200])
def test_the_api_restores_the_recursion_limit_with_little_room(write, free_megabytes):
    write("main.yaml", VERSION)
    script = f"""if True:
        import contextlib, resource, sys
        from heatc import check

        before = sys.getrecursionlimit()
        with open("/proc/self/statm") as memory:
            used = int(memory.read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + ({free_megabytes} << 20), 2 << 30))
        with contextlib.suppress(MemoryError):
            check("main.yaml")
        sys.exit(sys.getrecursionlimit() != before)
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
