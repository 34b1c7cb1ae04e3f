"""Stacks of load balancers."""

from random_stacks.addresses import Subnet
from random_stacks.draft import ref

PROTOCOLS = ("HTTP", "HTTPS", "TCP", "UDP", "PROXY", "TERMINATED_HTTPS")
MONITORS = ("HTTP", "HTTPS", "TCP", "PING", "UDP-CONNECT")


def add_balancer(draft, subnet, weight):
    properties = {"vip_subnet": ref(subnet.name), "vip_address": subnet.take(weight)}
    labels = draft.labels("name", "description")
    return subnet.add_user("Octavia::LoadBalancer", properties | labels)


def add_listener(draft, balancer, protocol, port, weight):
    blocks = ["10.0.0.0/8", "10.0.0.1/8", "0.0.0.0/0", "::/0", "fd00:8::/64"]
    properties = {"loadbalancer": ref(balancer), "protocol": protocol, "protocol_port": port}
    properties |= draft.extra(
        {"allowed_cidrs": [draft.pick(*blocks)]},
        {"protocol": draft.pick(*PROTOCOLS)},
        {"connection_limit": draft.pick(0, 1_000_000)},
        weight=weight,
    )
    return draft.add("Octavia::Listener", properties | draft.labels("name", "description"))


def add_pool(draft, protocol, weight, after=(), **owner):
    pick = draft.pick
    persistence = pick(
        {"type": "SOURCE_IP"},
        {"type": "HTTP_COOKIE", "cookie_name": pick(None, "id")},
        {"type": "APP_COOKIE", "cookie_name": pick("id", "my id", "a;b")},
    )
    properties = {
        **owner,
        "protocol": draft.value(protocol, *PROTOCOLS, weight=weight),
        "lb_algorithm": draft.value("ROUND_ROBIN", "SOURCE_IP", "SOURCE_IP_PORT", weight=0.2),
        "session_persistence": draft.value(None, persistence, weight=weight / 2),
    }
    return draft.add("Octavia::Pool", properties | draft.labels("name", "description"), after)


def add_monitor(draft, pool, protocol):
    pick = draft.pick
    kind = draft.value("UDP-CONNECT" if protocol == "UDP" else protocol, *MONITORS)
    properties = {"pool": ref(pool), "type": kind, "delay": 5, "timeout": 3, "max_retries": 3}
    properties |= draft.extra(
        {"delay": pick(0, 2, 3), "timeout": pick(0, 3, 4)},
        {"url_path": pick("/", "/health?full=1", "health", "/a b")},
        {"expected_codes": pick("200", "200,202", "200-204", "200, 202", "2xx", "204-200", "20")},
        {"http_method": pick("GET", "HEAD")},
        weight=2,
    )
    draft.add("Octavia::HealthMonitor", properties)


def add_members(draft, pool, subnet):
    member = {"pool": ref(pool), "address": subnet.at(20), "protocol_port": 80}
    member["subnet"] = draft.pick(None, ref(subnet.name))
    if draft.chance(0.4):
        changes = [{}, {"protocol_port": "808%index%"}, {"weight": "%index%"}]
        spread = draft.value({"address": "10.3.0.1%index%"}, *changes, weight=2)
        draft.add_group(2, "Octavia::PoolMember", member | spread)
        return
    odd = [subnet.edge(), subnet.foreign(), subnet.at(0)]
    address = {"address": draft.value(subnet.at(20), *odd)}
    draft.add("Octavia::PoolMember", member | address | draft.labels("tags"))
    if draft.has_room(1) and draft.chance(0.4):
        changes = [{"protocol_port": 81}, {"weight": 2}, {"monitor_port": 81}]
        other = draft.value({"address": subnet.at(21)}, *changes, weight=2)
        draft.add("Octavia::PoolMember", member | other)


def add_l7_policy(draft, listener):
    url = draft.value("https://example.org/", "example.org", "/new", "ftp://example.org/")
    action = draft.pick({"action": "REJECT"}, {"action": "REDIRECT_TO_URL", "redirect_url": url})
    policy = draft.add("Octavia::L7Policy", {"listener": ref(listener)} | action)
    rule = {"l7policy": ref(policy), "type": "PATH", "compare_type": "STARTS_WITH", "value": "/a"}
    rule |= draft.extra(
        {"compare_type": "REGEX", "value": draft.pick("^/a.*", "*.png", "(a")},
        {"type": "FILE_TYPE", "compare_type": draft.pick("EQUAL_TO", "ENDS_WITH"), "value": "png"},
        {"type": draft.pick("HEADER", "COOKIE"), "key": draft.pick("X-Id", "X Id")},
        {"value": draft.pick("/a b", "/a?b")},
        weight=2,
    )
    draft.add("Octavia::L7Rule", rule)


def listeners(draft):
    subnet = Subnet(draft)
    if draft.chance(0.2):
        subnet.add_port()
    balancer = add_balancer(draft, subnet, weight=1)
    protocol = draft.pick("HTTP", "HTTP", "TCP", "UDP")
    listener = add_listener(draft, balancer, protocol, 80, weight=1)
    if draft.chance(0.3):
        add_l7_policy(draft, listener)
    else:
        port = draft.value(443, 80, weight=2)
        add_listener(draft, balancer, draft.pick("HTTPS", "TCP", "UDP"), port, weight=1)


def pools(draft):
    subnet = Subnet(draft)
    balancer = add_balancer(draft, subnet, weight=0.2)
    protocol = draft.pick("HTTP", "HTTP", "HTTPS", "TCP", "UDP")
    if draft.chance(0.6):
        listener = ref(add_listener(draft, balancer, protocol, 80, weight=0.2))
        pool = add_pool(draft, protocol, weight=2, listener=listener)
        if second := draft.value(None, {"listener": listener}, {"loadbalancer": ref(balancer)}):
            add_pool(draft, protocol, weight=0, **second)
    else:
        pool = add_pool(draft, protocol, weight=0.7, loadbalancer=ref(balancer))
    if draft.chance(0.45):
        add_members(draft, pool, subnet)
    else:
        for _ in range(draft.value(1, 2, weight=0.3)):
            add_monitor(draft, pool, protocol)
