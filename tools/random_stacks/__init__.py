"""Random small stacks of networks, servers and load balancers.

A stack is made of ordinary values, but for one or two that are drawn from near a service's
boundaries, on either side. Nothing here knows which side is which: the cloud is the judge.
Stacks need only `public`, `cirros` and `m1.tiny`, and `depends_on` orders whatever could race.
"""

from random_stacks import balancers, networks, servers
from random_stacks.draft import Dice, Draft
from random_stacks.layout import lay_out

SCENES = [
    *[networks.subnets] * 3,
    *[networks.ports] * 2,
    networks.crowded_subnet,
    *[networks.routers] * 2,
    *[networks.floating_ips] * 2,
    *[networks.security_groups] * 2,
    *[servers.servers] * 3,
    *[servers.volumes] * 2,
    *[balancers.listeners] * 2,
    *[balancers.pools] * 3,
]


def files_of(seed):
    """The text of each of the stack's files, by name. The root is `main.yaml`."""
    dice = Dice(seed, "stack")
    scene = SCENES[seed % len(SCENES)]
    # A first draft, all ordinary, finds the places at which the second can be daring.
    ordinary = Draft(seed)
    scene(ordinary)
    draft = Draft(seed, daring={dice.weighted(ordinary.places) for _ in range(dice.pick(1, 1, 2))})
    scene(draft)
    return lay_out(draft.resources, dice)
