"""Decides which addresses a probe may connect to. Crawled links are other people's input."""

from collections.abc import Collection
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

NAT64 = ip_network("64:ff9b::/96")
GLOBAL_UNICAST = ip_network("2000::/3")
# Set aside for protocol use (RFC 6890), though older Pythons call most of it global.
PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        return address.is_global and not address.is_multicast and address not in PROTOCOL_ASSIGNMENTS
    # An IPv6 address that wraps an IPv4 one leads wherever that one does.
    wrapped = IPv4Address(address.packed[-4:]) if address in NAT64 else address.ipv4_mapped or address.sixtofour
    return is_public(wrapped) if wrapped else address.is_global and address in GLOBAL_UNICAST


def may_connect(host: str, address: str, allowed_hosts: Collection[str]) -> bool:
    """`host` is the link's host as written, and `address` is what it resolved to."""
    return host_key(host) in map(host_key, allowed_hosts) or is_public(ip_address(address))


def host_key(host: str) -> str:
    return host.strip("[]").rstrip(".").lower()
