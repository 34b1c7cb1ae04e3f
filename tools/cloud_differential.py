"""Compare heatc with a real OpenStack on random small stacks.

heatc must report no error for a stack that test-cloud creates, and an error or a warning for at
least 95% of those that it refuses. The cloud's answers are recorded, so only `--ask` needs one.
"""

import argparse
import hashlib
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import heatc
from places import ASK_CLOUD, PROJECT
from random_stacks import files_of

RECORD = PROJECT / "tests" / "random_stacks" / "answers.jsonl"
SEEDS = range(300)
TARGET_PERCENT = 95
ATTEMPTS = 3
# ask-cloud's limit. If it runs out between two tries of a resource, Heat can claim success.
TIMEOUT_SECONDS = 240
# Failures that tell of the cloud's state or luck, and not of the stack.
NO_VERDICT = re.compile(
    r"timed out|time-?out (error|while|waiting)|MessagingTimeout|quota|OverLimit|no valid host"
    r"|(HTTP|code:?|status:?) 5\d\d|internal ?server ?error|service ?unavailable|request failed"
    r"|unable to establish|ConnectFailure|is immutable|project busy",
    re.IGNORECASE,
)
# Refusals that come as a 5xx every time: Neutron's of an address, passed on by Octavia or by a
# server's build, and those of Octavia's provider.
RELAYED_REFUSAL = re.compile(
    r"Provider '\w+' (reports error: \w+: 4\d\d|does not support)|aborted: Invalid input received"
)
# Heat takes any 409 from Octavia to mean "busy", so it sends a duplicate again until time is up.
ENDLESS_CONFLICT = f"Timed out on each of {ATTEMPTS} tries, as when Octavia answers 409"
# What differs from one create to the next. ask-cloud cuts a reason short, even within an id.
VARYING = {
    r"\s*(Neutron server ret.*|\(Request-ID.*)": "",
    r"[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|\b[0-9a-f]{8}-[0-9a-f-]*$": "ID",
    r"case-[0-9a-f]{8}[\w-]*": "NAME",
    r"203\.0\.113\.\d+": "ADDRESS",
    r"\w+: 4\d\d: Client Error for url: \S+ ": "",
    r"^Resource CREATE failed: ": "",
    r"x{20,}": "x...",
    r"#{20,}": "#...",
    r"\s+": " ",
}


def digest(seed):
    return hashlib.sha256(json.dumps(files_of(seed), sort_keys=True).encode()).hexdigest()[:16]


def lay_out(seed, work):
    """Writes the stack as a case in a folder of `work`, and gives the folder."""
    folder = work / str(seed)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (files_of(seed) | {"case.yaml": "template: main.yaml\n"}).items():
        (folder / name).write_text(text)
    return folder


def read_record(record=RECORD):
    """The last answer for each seed, unless it is for files that the seed no longer gives."""
    lines = record.read_text().splitlines() if record.exists() else []
    answers = [json.loads(line) for line in lines]
    return {one["seed"]: one for one in answers if one["digest"] == digest(one["seed"])}


def refusal(seed, reason):
    return {"seed": seed, "digest": digest(seed), "created": False, "reason": reason}


def answer_of(reply):
    """What to record of a line from ask-cloud, or None if it holds no verdict."""
    seed, reason = int(reply["name"]), reply["reason"]
    if reply["status"] == "CREATE_COMPLETE":
        created = {"seed": seed, "digest": digest(seed), "created": True}
        return created if reply["seconds"] < TIMEOUT_SECONDS else None
    if NO_VERDICT.search(reason) and not RELAYED_REFUSAL.search(reason):
        return None
    for pattern, replacement in VARYING.items():
        reason = re.sub(pattern, replacement, reason, flags=re.DOTALL)
    return refusal(seed, reason.strip())


def has_balancer(seed):
    return any("OS::Octavia::" in text for text in files_of(seed).values())


def ask_cloud(program, seeds, work, record=RECORD):
    """Appends each answer to the record as it comes, and sorts the record at the end."""
    waiting, timeouts = list(seeds), Counter()
    record.touch()
    for _ in range(ATTEMPTS):
        if not waiting:
            break
        command = [program, *(lay_out(seed, work) for seed in waiting)]
        with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as process:
            for reply in map(json.loads, process.stdout):
                seed, answer = int(reply["name"]), answer_of(reply)
                timeouts[seed] += reply["reason"] == "Timed out"
                if timeouts[seed] == ATTEMPTS and has_balancer(seed):
                    answer = refusal(seed, ENDLESS_CONFLICT)
                if answer:
                    waiting.remove(seed)
                    with record.open("a") as file:
                        print(json.dumps(answer), file=file)
                else:
                    print(f"seed {seed}: no verdict: {reply['reason']}", file=sys.stderr)
    answers = read_record(record)
    record.write_text("".join(json.dumps(answers[seed]) + "\n" for seed in sorted(answers)))


def compare(answer, work):
    """The heading that the stack counts under, and heatc's gravest diagnostic if it has any."""
    folder = lay_out(answer["seed"], work)
    found = heatc.check(folder / "main.yaml", root=folder)
    gravest = min(found, key=lambda one: one.severity != "error", default=None)
    if answer["created"]:
        headings = {"error": "false error", "warning": "created with a warning", None: "clean"}
    else:
        headings = {"error": "error", "warning": "only a warning", None: "missed"}
    return headings[gravest and gravest.severity], gravest


def refused(tally):
    return tally["error"] + tally["only a warning"] + tally["missed"]


def meets_target(tally):
    reported = refused(tally) - tally["missed"]
    return not tally["false error"] and 100 * reported >= TARGET_PERCENT * refused(tally)


def summary(tally):
    return (
        f"{tally.total() - refused(tally)} created: {tally['false error']} false errors, "
        f"{tally['created with a warning']} with a warning\n"
        f"{refused(tally)} refused: {tally['error']} reported as an error, "
        f"{tally['only a warning']} only as a warning, {tally['missed']} missed"
    )


def report(answers, work, verbose):
    tally = Counter()
    for answer in answers:
        heading, diagnostic = compare(answer, work)
        tally[heading] += 1
        # A warning can be about something else than the refusal, so a reader should see both.
        if verbose or heading in ("false error", "only a warning", "missed"):
            print(f"seed {answer['seed']}: {heading}")
            print(f"  cloud: {answer.get('reason', 'created')}")
            if diagnostic:
                print(f"  heatc: [{diagnostic.code}] {diagnostic.message:.300}")
    print(summary(tally))
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ask", action="store_true", help="ask for missing and stale answers")
    parser.add_argument("--all", action="store_true", help="with --ask, ask for every answer")
    parser.add_argument("--keep", type=Path, help="keep the stacks here, a folder for each seed")
    parser.add_argument("--verbose", action="store_true", help="print the agreements too")
    options = parser.parse_args()
    if options.all and not options.ask:
        parser.error("--all needs --ask")
    with tempfile.TemporaryDirectory() as scratch:
        work = (options.keep or Path(scratch)).resolve()
        if options.ask:
            known = {} if options.all else read_record()
            asked = [seed for seed in SEEDS if seed not in known]
            ask_cloud(ASK_CLOUD, asked, work)
        answers = read_record()
        tally = report([answers[seed] for seed in SEEDS if seed in answers], work, options.verbose)
    if missing := [seed for seed in SEEDS if seed not in answers]:
        print(f"{len(missing)} seeds have no answer, first {missing[0]}: run with --ask")
    return 0 if meets_target(tally) and not missing else 1


if __name__ == "__main__":
    sys.exit(main())
