"""This computer's addresses, and the host names that the app may answer to."""

import re
from ipaddress import ip_address

import ifaddr

LOOPBACK_HOSTS = ("localhost", "127.0.0.1")
_VIRTUAL = re.compile(r"docker|^br-|veth|virbr|virtualbox|vbox|vmnet|vmware|hyper-v|^u?tun|^tap|^wg|^zt|tailscale|vpn")
_HOST = re.compile(r"(\*\.)?[a-z0-9_-]+(\.[a-z0-9_-]+)*")


def own_addresses() -> list[str]:
    """Home and classroom networks come before those of containers, virtual machines and VPNs."""
    ranks = {
        each.ip: (bool(_VIRTUAL.search(adapter.nice_name.lower())), not each.ip.startswith("192."))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    }
    return sorted(ranks, key=ranks.__getitem__)


def network_addresses() -> list[str]:
    return [address for address in own_addresses() if not address.startswith(("127.", "169.254."))]


def is_this_computer(host: str) -> bool:
    """Whether the name leads every other device to itself, and not here."""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def host_names(settings: list[str]) -> list[str]:
    """Each setting may list several, with commas. Raises ValueError with the first that is no host name."""
    names = " ".join(settings).lower().replace(",", " ").split()
    if wrong := [name for name in names if not _HOST.fullmatch(name)]:
        raise ValueError(wrong[0])
    return names
