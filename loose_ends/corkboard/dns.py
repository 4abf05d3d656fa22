"""Asks for a domain's name servers, with `dig` or else `nslookup`."""

import re
import shutil
import subprocess

from ..core.errors import LooseEndsError
from ..hermes import config, config_typos, settings
from ..hermes.homes import Profile
from ..processes import environment

TIMEOUT_SECONDS = 8
_DIG_RECORD = re.compile(r"^(\S+)\s+\d+\s+IN\s+NS\s+(\S+)$", re.MULTILINE)
_DIG_STATUS = re.compile(r"^;; ->>HEADER<<-.* status: (\w+)", re.MULTILINE)
_NSLOOKUP_RECORD = re.compile(r"^(\S+)\s+nameserver = (\S+)\s*$", re.MULTILINE)
_NSLOOKUP_NONE = re.compile(r"NXDOMAIN|Non-existent domain|No answer")


def name_servers(profile: Profile, domain: str) -> list[str] | None:
    """Looks up a domain's name servers.

    It gives None when the question got no proper answer, which is not the same as having no name servers.
    """
    config_typos.require_well_written(profile.default, settings.DNS_SERVER.key)
    host, port = config.read_shared(profile, settings.DNS_SERVER)
    # The final dot keeps the resolver's search domains out of it.
    if dig := shutil.which("dig"):
        where = [f"@{host}", "-p", str(port)] if host else []
        options = ["+noall", "+comments", "+answer", "+time=3", "+tries=2"]
        return parse_dig(_run([dig, *where, *options, "-t", "NS", "-q", f"{domain}."]), domain)
    if nslookup := shutil.which("nslookup"):
        options = ["-type=NS", "-timeout=3", "-retry=1", f"-port={port}"]
        return parse_nslookup(_run([nslookup, *options, f"{domain}.", *filter(None, [host])]), domain)
    raise LooseEndsError("DNS_TOOL_MISSING", "neither dig nor nslookup is installed")


def parse_dig(output: str, domain: str) -> list[str] | None:
    statuses = _DIG_STATUS.findall(output)
    return _of(domain, _DIG_RECORD.findall(output)) if statuses[-1:] in (["NOERROR"], ["NXDOMAIN"]) else None


def parse_nslookup(output: str, domain: str) -> list[str] | None:
    # What follows this heading is a referral, not the answer.
    answer = output.partition("Authoritative answers can be found from")[0]
    return _of(domain, _NSLOOKUP_RECORD.findall(answer)) or ([] if _NSLOOKUP_NONE.search(output) else None)


def is_under(server: str, suffix: str) -> bool:
    return server == suffix or server.endswith(f".{suffix}")


def _of(domain: str, records: list[tuple[str, str]]) -> list[str]:
    """Picks the domain's own name servers.

    An alias also brings its target's records, which are not this domain's.
    """
    named = [(name.lower().rstrip("."), server.lower().rstrip(".")) for name, server in records]
    return sorted({server for name, server in named if name == domain})


def _run(command: list[str]) -> str:
    try:
        done = subprocess.run(
            command, env=environment(), stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return (done.stdout + done.stderr).decode("utf-8", "replace").replace("\r\n", "\n")
