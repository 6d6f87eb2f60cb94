"""This computer's addresses on local networks. They are read from the system, and no packet is sent."""

import os
import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from msgspec import Struct

from ringside.errors import Malformed

VARIABLE = "RINGSIDE_PHONES_ADDRESS"
USUAL_PORT = 47464  # the same each night, so that one rule in a firewall lasts
# In the order in which a home's router is likely to use them.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(docker|veth|br-|virbr|vmnet|vboxnet|lx[cd]br|cni|podman|u?tun|tap|wg|zt|ppp|ipsec|lo\b)"
    r"|virtual|vpn|vmware|wireguard|wintun|tailscale|zerotier|nordlynx",
    re.IGNORECASE,
)


class Network(Struct, frozen=True):
    address: str
    adapter: str
    port: int = USUAL_PORT

    @property
    def virtual(self) -> bool:
        """A tunnel or a virtual machine's network, which is not the room's. It is used only if the GM chooses it."""
        return bool(_VIRTUAL.search(self.adapter))


def is_local(address: str) -> bool:
    parsed = IPv4Address(address)
    return parsed.is_loopback or any(parsed in block for block in _PRIVATE)


def local_networks() -> list[Network]:
    """The likeliest first."""
    if chosen := os.environ.get(VARIABLE):
        return [_chosen(chosen)]
    found = []
    for block in _PRIVATE:
        for adapter in ifaddr.get_adapters():
            addresses = [each.ip for each in adapter.ips if isinstance(each.ip, str)]
            found += [Network(each, adapter.nice_name) for each in addresses if IPv4Address(each) in block]
    return sorted(found, key=lambda network: network.virtual)


def _chosen(text: str) -> Network:
    address, _, port = text.strip().partition(":")
    try:
        network = Network(address, VARIABLE, int(port) if port else USUAL_PORT)
        if is_local(address) and 0 <= network.port < 2**16:
            return network
    except ValueError:
        pass
    raise Malformed(f"{VARIABLE} must be an address on a local network, like 192.168.1.20, not “{text[:40]}”.")
