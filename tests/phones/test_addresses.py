import pytest
from ifaddr import IP, Adapter

from ringside.errors import Malformed
from ringside.phones.addresses import VARIABLE, local_networks

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "utun3": "10.8.0.2",
    "eth0": "203.0.113.9",
    "eth1": "169.254.3.4",
    "eth2": "10.0.0.7",
    "tailscale0": "100.64.0.3",
    "wlan0": "192.168.1.20",
    "wlan1": ("fe80::1", 0, 2),
}


def test_only_private_addresses_are_offered_and_real_adapters_come_first(monkeypatch):
    monkeypatch.delenv(VARIABLE)
    adapters = [Adapter(name, name, [IP(address, 24, name)]) for name, address in ADAPTERS.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert [(each.address, each.virtual) for each in local_networks()] == [
        ("192.168.1.20", False),
        ("10.0.0.7", False),
        ("192.168.56.1", True),
        ("10.8.0.2", True),
        ("172.17.0.1", True),
    ]


@pytest.mark.parametrize("text", ["0.0.0.0", "203.0.113.9", "localhost", "::", "192.168.1.20:x", "192.168.1.20:70000"])
def test_an_address_that_is_not_local_cannot_be_chosen(monkeypatch, text):
    monkeypatch.setenv(VARIABLE, text)
    with pytest.raises(Malformed, match="local network"):
        local_networks()
