import pytest

from heatc.catalog.constraint_names import CONSTRAINT_KINDS
from heatc.intrinsics import formats

# For each constraint: values that Heat accepts, then values that it refuses.
SAMPLES = {
    "ip_addr": (
        ["10.0.0.1", "::ffff:1.2.3.4", "FE80::1"],
        ["", "10.1", "10.0.0.01", "10.0.0.1 ", "10.0.0.1/32", "fe80::1%eth0", 1, ["10.0.0.1"]],
    ),
    "net_cidr": (
        ["10.0.0.5/24", "0.0.0.0/0", "fd00::/064", "::/ffff::"],
        ["", "10.0.0.0", "10/8", "10.0.0.0/33", "10.0.0.0/08", "10.0.0.0/255.0.0.0", "::/129"],
    ),
    "ip_or_cidr": (["10.0.0.1", "10.0.0.0/8"], ["", "10.0.0.0/", "host"]),
    "mac_addr": (
        ["fa:16:3e:00:00:01", "FA-16-3E-0-0-1", "fa16.3e00.0001", "fa163e000001"],
        ["", "fa:16:3e:00:00", "fa:16-3e:00:00:01", "ga:16:3e:00:00:01"],
    ),
    "dns_name": (["", "a-b.example.", "1.2"], ["Upper", "-a", "a..b", "a_b", "a.1.", "a" * 64]),
    "rel_dns_name": (["", "a.b"], ["a.b.", "a." * 126 + "a"]),
    "dns_domain": (["", "example.org."], ["example.org", "."]),
    "iso_8601": (
        ["2020", "2020-02-29", "20200101T102030Z", "2020-1-1 10:20:30,5+05:30"],
        ["", "202001", "2021-02-29", "2020-01-01T24:00", "2020-01-01T10+24:00"],
    ),
    "expiration": (["", " 2999-01-01 "], ["tomorrow"]),
    "cron_expression": (
        ["", "@Daily", "*/5 1-3 l * 1#2", "59 23 31 12 7"],
        ["* * * *", "60 * * * *", "0 1,24 * * *", "@often"],
    ),
    "timezone": (["", "UTC", "Etc/GMT+5", "America/Indiana/Knox"], ["Mars/Olympus", "../x", "A B"]),
    "json_string": (["", "1", '{"a": NaN}'], ["{", {"a": 1}]),
}


def test_every_offline_constraint_has_samples_and_is_one_of_heats():
    assert set(SAMPLES) == formats.OFFLINE
    assert all(CONSTRAINT_KINDS[name] is None for name in formats.OFFLINE)


@pytest.mark.parametrize("name", SAMPLES)
def test_accepts_and_refuses_as_heat_does(name):
    accepted, refused = SAMPLES[name]
    assert [value for value in accepted if formats.problem(name, value)] == []
    assert [value for value in refused if not formats.problem(name, value)] == []


def test_the_clock_and_the_cloud_are_not_asked():
    assert formats.problem("expiration", "1999-01-01") is None
    assert formats.problem("neutron.network", "anything") is None


def test_a_gateway_may_be_written_loosely():
    assert all(map(formats.is_loose_address, ["10.1", "0x7f.1", "fe80::1%eth0"]))
    assert not any(map(formats.is_loose_address, ["10.0.0.256", "fe80::1%", "a\0"]))
