import shutil
import socket
import time
from contextlib import suppress

import psutil
import pytest
from dnslib import NS, QTYPE, RCODE, RR
from dnslib.server import DNSLogger, DNSServer
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.corkboard import checks, dns

ZONES = {
    "moved.test.": ["NS1.EXAMPLE.COM.", "ns2.example.com."],
    "lookalike.test.": ["ns1.evilexample.com."],
    "half.test.": ["ns1.example.com.", "ns1.old.test."],
}


class Resolver:
    def resolve(self, request, handler):
        reply, name = request.reply(), str(request.q.qname).lower()
        if name not in ZONES:
            reply.header.rcode = RCODE.SERVFAIL if name == "broken.test." else RCODE.NXDOMAIN
        for server in ZONES.get(name, []):
            reply.add_answer(RR(name, QTYPE.NS, rdata=NS(server), ttl=60))
        return reply


@pytest.fixture(params=["dig", "nslookup"])
def dns_tool(request, user, tmp_path, monkeypatch):
    """A DNS server on loopback, and a PATH that holds just one of the two tools."""
    server = DNSServer(Resolver(), "127.0.0.1", 0, logger=DNSLogger(logf=lambda line: None))
    server.start_thread()
    user.switch("dns_server", f"127.0.0.1:{server.server.server_address[1]}")
    (tmp_path / request.param).symlink_to(shutil.which(request.param))
    monkeypatch.setenv("PATH", str(tmp_path))
    yield
    server.stop()


def results(command):
    done = command("corkboard", "check")
    assert done.status == 0
    return [line.partition(": ")[2] for line in done.out.splitlines()]


def test_dns_checks(dns_tool, cork, command):
    for name in ("Moved", "lookalike", "half", "absent", "broken"):
        command("corkboard", "add", name, "--check-dns", f"{name}.test.=Example.com")
    assert results(command) == [
        "PASS moved.test is served by ns1.example.com, ns2.example.com",
        "fail lookalike.test is served by ns1.evilexample.com",
        "fail half.test is served by ns1.example.com, ns1.old.test",
        "fail absent.test has no name servers",
        "fail could not check: the DNS server gave no answer",
    ]
    assert cork.titles("done") == ["Moved"]


def test_a_dns_server_that_is_down_a_bad_setting_and_no_tool_could_not_check(user, command, monkeypatch):
    command("corkboard", "add", "Move", "--check-dns", "moved.test=example.com")
    with socket.socket(type=socket.SOCK_DGRAM) as closed_soon:
        closed_soon.bind(("127.0.0.1", 0))
        user.switch("dns_server", f"127.0.0.1:{closed_soon.getsockname()[1]}")
    assert "could not check" in results(command)[0]
    with monkeypatch.context() as patched:
        patched.setenv("PATH", "")
        assert "neither dig nor nslookup" in results(command)[0]
    user.switch("dns_server", "-f x")
    assert "dns_server must be host or host:port" in results(command)[0]


@given(st.text())
def test_no_stray_output_counts_as_a_name_server(noise):
    assert dns.parse_dig(f";; communications error to example.com\n;; {noise}", "a.test") is None
    assert not dns.parse_nslookup(f";; no servers could be reached\n;; {noise}", "a.test")


@pytest.mark.every_hermes
def test_a_card_check_passes_once_the_card_is_no_longer_stuck(cork, board, command):
    card = board.block_twice(board.create())
    for address in (card, "default/t_missing"):
        command("corkboard", "add", address, "--check-kanban", address)
    assert [text[:14] for text in results(command)] == ["fail default/t", "fail could not"]
    board.call("specify_triage_task", card)
    assert card in cork.titles()
    assert results(command)[0] == f"PASS default/{card} is in ready"


def test_commands_run_only_on_check_side_by_side_and_their_output_is_dropped(user, api, cork, command):
    for mine, other in ("ab", "ba"):
        command(
            "corkboard",
            "add",
            mine,
            "--check-command",
            f"touch {mine}; until [ -e {other} ]; do sleep 0.05; done",
        )
    command("corkboard", "add", "c", "--check-command", "printf %s%s PRIV ATE; exit 3")
    api.get("/today"), command("corkboard")
    assert not (user.user_home / "a").exists()
    assert [text[:4] for text in results(command)] == ["PASS", "PASS", "fail"]
    assert cork.only()["last_check_result"] == "fail the command ended with status 3"
    assert b"PRIVATE" not in user.stored_bytes()


def test_a_slow_command_ends_with_all_that_it_started(user, command, monkeypatch):
    monkeypatch.setattr(checks, "COMMAND_SECONDS", 1)
    command("corkboard", "add", "Slow", "--check-command", "sleep 300 & echo $! > pid; wait")
    assert "took over" in results(command)[0]
    pid = int((user.user_home / "pid").read_text())
    with suppress(psutil.NoSuchProcess):
        child, deadline = psutil.Process(pid), time.monotonic() + 20
        while child.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline, "The command's child is still running."
            time.sleep(0.05)
