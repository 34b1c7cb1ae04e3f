"""A stack's resources while they are drawn, and the dice that draw them."""

import random
from bisect import bisect
from itertools import accumulate


class Dice:
    """Uses only `random()`, the one method whose sequence Python keeps between versions."""

    def __init__(self, seed, purpose):
        self.roll = random.Random(f"{purpose} {seed}").random

    def chance(self, probability):
        return self.roll() < probability

    def below(self, limit):
        return int(self.roll() * limit)

    def pick(self, *choices):
        return choices[self.below(len(choices))]

    def weighted(self, weights):
        """An index of `weights`."""
        bounds = list(accumulate(weights))
        return bisect(bounds, self.roll() * bounds[-1])


class Draft(Dice):
    """Resources, each after all that it needs. `places` has a weight for each call of `value`."""

    def __init__(self, seed, daring=()):
        super().__init__(seed, "draft")
        self.daring = daring
        self.places = []
        self.resources = {}

    def value(self, ordinary, *daring, weight=1):
        self.places.append(weight)
        drawn = self.pick(*daring)
        return drawn if len(self.places) - 1 in self.daring else ordinary

    def extra(self, *daring, weight=1):
        """Properties that an ordinary resource does without."""
        return self.value({}, *daring, weight=weight)

    def text(self, limit):
        return "x" * (limit + self.pick(0, 1))

    def labels(self, *keys):
        """A name, a description or tags of about the greatest length."""
        forms = {
            "name": [self.text(255)],
            "description": [self.text(255)],
            "tags": [[self.text(self.pick(60, 255))], ["web", self.pick("web", "a,b", "a/b")]],
        }
        return self.extra(*({key: form} for key in keys for form in forms[key]), weight=0.08)

    def add(self, kind, properties, after=()):
        """Adds a resource, after the last of its type, and gives its name."""
        peers = [name for name, body in self.resources.items() if body["type"] == f"OS::{kind}"]
        name = f"{kind.split('::')[1].lower()}{len(peers)}"
        body = {"type": f"OS::{kind}", "properties": without_nulls(properties)}
        if earlier := sorted({*peers[-1:], *after}):
            body["depends_on"] = earlier
        self.resources[name] = body
        return name

    def add_group(self, count, kind, properties, after=()):
        member = {"type": f"OS::{kind}", "properties": without_nulls(properties)}
        return self.add("Heat::ResourceGroup", {"count": count, "resource_def": member}, after)

    def has_room(self, count):
        return len(self.resources) + count <= 8


def ref(name):
    return name and {"get_resource": name}


def without_nulls(data):
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(item) for item in data] if isinstance(data, list) else data
