"""The addresses under which friends reach the table, and the QR code of a seat's link."""

from functools import lru_cache
from ipaddress import IPv4Address
from typing import NamedTuple

from cardgen.core import limits
from cardgen.core.diagnostics import InputError, quoted
from cardgen.studio.listening import LOOPBACK


class Reach(NamedTuple):
    """`page` is the table's address as friends get it. Only a table that is open to the network has QR codes."""

    page: str
    is_open: bool = False


def addresses_of(host: str) -> list[str]:
    """Those that `--host` stands for, with the one that friends most likely reach first."""
    try:
        address = IPv4Address(LOOPBACK if host == "localhost" else host)
    except ValueError:
        hint = "give one of this computer's, such as 192.168.1.20, or 0.0.0.0 for all of them"
        raise InputError("bad-host", f"{quoted(host)} is not an IPv4 address", hint) from None
    if not address.is_unspecified:
        return [str(address)]
    import ifaddr

    own = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return by_likelihood(own)


def by_likelihood(addresses: list[IPv4Address]) -> list[str]:
    """Home routers give out 192.168.x.x and 10.x.x.x. The 172 range is mostly that of containers."""

    def rank(address: IPv4Address) -> tuple[bool, bool, int]:
        return address.is_loopback, address.is_link_local, {192: 0, 10: 1}.get(address.packed[0], 2)

    return [str(address) for address in sorted({*addresses, IPv4Address(LOOPBACK)}, key=rank)]


@lru_cache(maxsize=4 * limits.SEATS)
def qr_code(address: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(address, error="m").matrix]
