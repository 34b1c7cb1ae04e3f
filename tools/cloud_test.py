"""Create the stacks of tests/cloud_cases on test-cloud, and hold each result to the case's verdict.

  reject   must be refused, for the `reason` that the case records
  accept   must be created
  warn     with a `reason`, may go either way; without one, must be created

Prints each case that misses and a count, and exits with 1 if there is any.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from places import ASK_CLOUD, PROJECT, TEST_CLOUD

CASES = PROJECT / "tests" / "cloud_cases"
CREATED = "CREATE_COMPLETE"
REFUSED = ("CREATE_FAILED", "REFUSED")
# ask-cloud cuts a reason at this many characters.
LONGEST_REASON = 300
# Ids and addresses differ in length, so two cut reasons need not end on the same word.
WORDS_NEAR_THE_CUT = 3
# What differs from one create to the next. A recorded reason has `ID` for an id.
VARYING = re.compile(
    r"""
      \S*\.\.\.\S*                              # a word that was shortened for the record
    | \bID\b | \b(req-|case-)?[0-9a-f]{8}[0-9a-f-]*\b
    | \b\d+(\.\d+){3}\b                         # IPv4
    | \b[0-9a-f]*(:[0-9a-f]*){2,}               # IPv6 and MAC
    | \bresources\.\S+                          # either of two that clash may be the one to fail
    """,
    re.VERBOSE,
)


def words_of(reason):
    return re.findall(r"\w+", VARYING.sub(" ", reason).lower())


def is_same_reason(recorded, given):
    """Whether the answer has the recorded words. Their order is free, as services print sets."""
    wanted = words_of(recorded)
    if len(given) >= LONGEST_REASON and len(wanted) > 2 * WORDS_NEAR_THE_CUT:
        wanted = wanted[:-WORDS_NEAR_THE_CUT]
    return bool(wanted) and set(wanted) <= set(words_of(given))


def miss_of(case, answer):
    """What is wrong with the answer to a case, or None."""
    verdict, recorded = case.get("verdict"), case.get("reason")
    status, reason = answer.get("status"), " ".join(answer.get("reason", "").split())
    if verdict not in ("accept", "warn", "reject"):
        return f"there is no verdict `{verdict}`"
    if status == CREATED:
        return "created, but must be refused" if verdict == "reject" else None
    if status not in REFUSED:
        return f"neither created nor refused: {status}: {reason}"
    if verdict == "reject":
        if is_same_reason(recorded or "", answer.get("reason", "")):
            return None
        return f"refused for another reason\n  recorded: {recorded}\n  given:    {reason}"
    return None if verdict == "warn" and recorded else f"refused, but must be created: {reason}"


def ask_once(tool, folders):
    """Each answer that one call gives, as it comes, with the folder that it is for."""
    waiting = {folder.name: folder for folder in folders}
    with subprocess.Popen([tool, *folders], stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout:
            try:
                answer = json.loads(line)
                folder = waiting.pop(answer["name"])
            except (ValueError, KeyError, TypeError):
                print(f"not an answer: {line.rstrip()}", file=sys.stderr)
            else:
                yield folder, answer


def ask(tool, folders):
    """The same, over as many calls as it takes. An odd reply from Heat can end a call early."""
    waiting, before = list(folders), None
    while waiting and len(waiting) != before:
        before = len(waiting)
        for folder, answer in ask_once(tool, waiting):
            waiting.remove(folder)
            yield folder, answer
    # A case that ends every call must not keep those behind it from being asked.
    for folder in waiting:
        yield from ask_once(tool, [folder])


def name_of(folder):
    return (folder.relative_to(CASES) if folder.is_relative_to(CASES) else folder).as_posix()


def misses(tool, folders, scratch):
    """The name of each case that misses, and what is wrong."""
    waiting = {}
    for number, folder in enumerate(folders):
        # ask-cloud names a case by its last folder alone, and most are `refused` or `created`.
        copy = shutil.copytree(folder, scratch / f"{number}-{folder.parent.name}-{folder.name}")
        waiting[copy] = name_of(folder), yaml.safe_load((folder / "case.yaml").read_text())
    # One case with a `cloud` makes all those of its call take turns, so such cases go apart.
    in_turn = [copy for copy, (_, case) in waiting.items() if "cloud" in case]
    for batch in ([copy for copy in waiting if copy not in in_turn], in_turn):
        for copy, answer in ask(tool, batch):
            name, case = waiting.pop(copy)
            if miss := miss_of(case, answer):
                yield name, miss
    yield from ((name, "the cloud gave no answer") for name, _ in waiting.values())


def main(arguments=None):
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", type=Path, nargs="*", help="only the cases at or under these")
    parser.add_argument("-k", dest="word", default="", help="only cases whose name holds this word")
    options = parser.parse_intermixed_args(arguments)
    found = set()
    for folder in options.folders or [CASES]:
        under = {file.parent for file in folder.resolve().rglob("case.yaml")}
        if not under:
            parser.error(f"{folder} holds no case")
        found |= under
    folders = sorted(folder for folder in found if options.word in name_of(folder))
    if not folders:
        parser.error(f"no case has `{options.word}` in its name")
    if subprocess.run([TEST_CLOUD, "up"]).returncode:
        parser.exit(2, "test-cloud did not start\n")
    missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for name, miss in misses(ASK_CLOUD, folders, Path(scratch)):
            print(f"MISS {name}: {miss}", flush=True)
            missed += 1
    print(f"cloud-test: {len(folders) - missed} of {len(folders)} cases hold")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
