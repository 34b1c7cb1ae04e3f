"""Holding what was said of an update against what Heat did."""

from collections import Counter

REFUSED = "refused"


def verdict(preview, done, may=()):
    """`exact`; `may`, if each allowed `may_` answer holds what happened; or what is wrong."""
    if (done == REFUSED) != any(refusal["certain"] for refusal in preview["refusals"]):
        return "MISS: Heat refused" if done == REFUSED else "MISS: Heat did not refuse"
    if done == REFUSED:
        return "exact"
    said = {change["address"]: change for change in preview["changes"]}
    wrong, is_exact = [], True
    for address in sorted({*said, *done}):
        change = said.get(address, {"action": "none", "outcomes": ["none"]})
        fate = done.get(address, "none")
        if address in may and change["action"].startswith("may_") and fate in change["outcomes"]:
            is_exact = False
        elif change["action"] != fate:
            wrong.append(f"{address}: said {change['action']}, but {fate}")
    return f"MISS: {'; '.join(wrong)}" if wrong else "exact" if is_exact else "may"


def dry_run_verdict(said, done):
    """Both count fates by kind: a dry run makes up other names for a scaling group's members."""
    if REFUSED in (said, done):
        return "right" if said == done else "fails" if said == REFUSED else "misses the refusal"
    return "right" if Counter(said) == Counter(done.values()) else f"says {summary(said)}"


def summary(fates):
    if fates == REFUSED:
        return "refuses"
    counts = Counter(fates.values() if isinstance(fates, dict) else fates)
    return ", ".join(f"{fate} {counts[fate]}" for fate in sorted(counts)) or "no change"
