"""Ask the real Heat engine about a template, with no cloud behind it.

Heat runs in this process on SQLite and an in-memory message bus. Templates,
environments, functions, properties, nested stacks, groups and the update
logic are Heat's own. Only the cloud is a stand-in: every name resolves, every
create succeeds, a resource's id is "id-<its address>" and its attributes come
from stand_in_attribute(). Sockets are disabled, so http(s) URLs fail to load.

  validate  what `openstack orchestration template validate --show-nested` says
  precheck  what `openstack stack create` checks before it makes anything
  deps      the root stack's dependency edges, explicit and implicit
  create    create the stack; report resolved properties and outputs, and under
            "cloud" all that came from outside the template (ids, attributes), and
            the implicit edges that remain once ids are real
  update    create the stack, update it with --to*; report each resource's fate
  batch     read one JSON request a line on stdin (keys as in Oracle.ask)

Heat's precheck evaluates functions with None for what does not exist yet, and so
rejects some sound templates. --lenient skips the precheck, to show what Heat
would have created.

Every answer is one line of JSON with "ok", "seconds" (Heat's work, without
start-up) and, on failure, "error" and "stage" (client, precheck, create,
update). An address is the resource names from the root, joined by "/". Scaling
groups' members, which Heat names at random, are named 0, 1, ... here. Resources
that are themselves stacks (nested templates, groups) are listed under "stacks".

Heat's limits are its defaults, or HEAT_MAX_RESOURCES, HEAT_MAX_DEPTH,
HEAT_MAX_TEMPLATE_SIZE, HEAT_YAQL_ITERATORS and HEAT_YAQL_MEMORY. HEAT_WAIT_S
bounds a create; HEAT_ORACLE_LOG=1 shows Heat's log.
"""

import argparse
import contextlib
import json
import logging
import os
import socket
import sys
import tempfile
import warnings
from typing import NoReturn

from .oracle import Oracle


def refuse_connection(*args: object, **kwargs: object) -> NoReturn:
    raise OSError("the oracle runs without a network")


def main() -> None:
    parser = argparse.ArgumentParser(
        "heat-oracle", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "mode", choices=["validate", "precheck", "deps", "create", "update", "batch"]
    )
    parser.add_argument("template", nargs="?")
    parser.add_argument("-e", dest="environments", action="append", default=[])
    parser.add_argument("-P", dest="parameters", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--attributes", type=json.loads, help="JSON: {address: {attribute: value}}")
    parser.add_argument("--lenient", action="store_true")
    parser.add_argument("--to", help="the template to update to")
    parser.add_argument("--to-e", dest="to_environments", action="append")
    parser.add_argument("--to-P", dest="to_parameters", action="append")
    options = vars(parser.parse_args())
    if options["mode"] != "batch" and not options["template"]:
        parser.error("a template is required")
    for key in ("parameters", "to_parameters"):
        if options[key] is not None:
            if not all("=" in pair for pair in options[key]):
                parser.error("a parameter is given as NAME=VALUE")
            options[key] = dict(pair.split("=", 1) for pair in options[key])

    socket.socket.connect = socket.getaddrinfo = refuse_connection
    warnings.simplefilter("ignore")
    if not os.environ.get("HEAT_ORACLE_LOG"):
        logging.disable(logging.CRITICAL)
    requests = map(json.loads, sys.stdin) if options["mode"] == "batch" else [options]
    all_ok = True
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as workdir:
        with contextlib.redirect_stdout(sys.stderr):
            oracle = Oracle(workdir)
        for request in requests:
            answer = oracle.ask(**request)
            all_ok &= answer["ok"]
            print(json.dumps(answer, default=str), flush=True)
    # The engine's service threads never end by themselves.
    os._exit(0 if all_ok or options["mode"] == "batch" else 1)


if __name__ == "__main__":
    main()
