import string
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.core.secrets import MASK, excerpt, mask
from loose_ends.core.text import duration, one_line
from tests.rig.user import FAKE_KEY

TAIL = "Zq8Xw2Lm5Tr7Yp4Kd9Hs3Vb6Nc1Jf0Gu5Ae8"


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("use {} here", FAKE_KEY),
        ("{}", "ghp" + f"_{TAIL}"),
        ("({})", "github" + f"_pat_11AB-{TAIL}_x"),
        ("id {}", "AKIA" + "IOSFODNN7EXAMPLE"),
        ("{}", "xoxb" + "-1234567890-abcdef"),
        ("git clone https://me:{}@host/x.git", "hunter22"),
        ("https://{}@host/x.git", "abcdef0123"),
        ("https://host/?apikey={}&page=2", "abcd1234"),
        ("DB_PASSWORD={}", "correcthorse"),
        ('{{"api_key": "{}"}}', "two words"),
        ("my password is {}.", "hunter22"),
        ("Authorization: Bearer {}", "abc123def456ghi"),
        ("-----BEGIN RSA PRIVATE" + " KEY-----\n{}", "miievqibadanbgkq"),
        ("here is my key: {}", "3f9a0c1d" * 4),
        ("**API key:** {}", "3f9a0c1d" * 4),
        ("**Password:**\n{}", "hunter2xyz"),
        ("the password for the db is {}", "hunter2xyz"),
        ("DB_PASSWORD      = {}", "$uper$ecret1"),
        ("curl -s -u admin:{} host", "hunter2xyz"),
        ("mysql -u root -p{}", "hunter2xyz"),
        ("postgres://me:{}@host/db", "pa/ss12345"),
        ("aws {}", f"{TAIL[:15]}/{TAIL[15:]}/q7"),
        ("unlabelled {}", TAIL),
    ],
)
def test_secrets_are_masked(template, secret):
    masked = mask(template.format(secret))
    assert MASK in masked
    assert secret[-8:] not in masked


@pytest.mark.parametrize(
    "text",
    [
        "a risk-adjusted task-management-service-name",
        "commit 9fb79a9c0de1f2a3b4c5d6e7f8091a2b3c4d5e6f",
        "123e4567-e89b-12d3-a456-426614174000",
        "Which token budget? Use basic auth, and the password reset page.",
        "ssh://git@host/team/repo.git",
        "the primary key: customer_id, at http://localhost:3000/@vite/client",
        "API_KEY=$FROM_THE_SHELL",
        "AbstractSingletonProxyFactoryBeanV2Builder",
    ],
)
def test_prose_and_ids_are_kept(text):
    assert mask(text) == text


@given(st.integers(0, 80), st.sampled_from(["", "\x1b[0m", "\x07"]))
def test_clipping_never_leaves_part_of_a_key(offset, inside):
    text = f"{'x' * offset} {FAKE_KEY[:6]}{inside}{FAKE_KEY[6:]} and more"
    assert FAKE_KEY[:8] not in excerpt(text, 60)


@given(st.text(st.sampled_from(string.printable) | st.characters(codec=None)), st.integers(2, 50))
def test_one_line_is_short_and_cannot_drive_a_terminal(text, limit):
    line = one_line(text, limit)
    assert len(line) <= limit
    assert not {unicodedata.category(character) for character in line} & {"Cc", "Cs", "Zl", "Zp"}


def test_long_times_are_told_in_months_and_years():
    told = [duration(days * 86400) for days in (1, 89, 90, 729, 1129)]
    assert told == ["1 day", "89 days", "3 months", "24 months", "3 years"]
