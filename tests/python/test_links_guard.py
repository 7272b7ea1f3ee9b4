"""The guard is a pure function: nothing here opens a socket."""

import pytest

from qingxi.links.guard import may_connect

NOT_PUBLIC = """
    127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 172.31.255.255 192.168.1.1 169.254.1.1 100.64.0.1 198.18.0.1
    192.0.0.192 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff0e::1
    ::ffff:127.0.0.1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_an_address_that_is_not_public_is_refused(address):
    assert not may_connect("video.example", address, ["other.example"])


@pytest.mark.parametrize("address", ["11.0.0.1", "172.32.0.1", "2400::1", "::ffff:11.0.0.1", "64:ff9b::11.0.0.1"])
def test_a_public_address_is_allowed(address):
    assert may_connect("video.example", address, [])


def test_allowing_a_host_allows_that_host_alone():
    assert may_connect("cache.lan", "10.0.0.1", ["Cache.LAN."])
    assert may_connect("::1", "::1", ["[::1]"])
    assert not may_connect("a.cache.lan", "10.0.0.1", ["cache.lan"])
    assert not may_connect("video.example", "10.0.0.1", ["10.0.0.1"])
