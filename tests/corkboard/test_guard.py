import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.core import guard
from tests.rig.pins import slash_command
from tests.rig.user import FAKE_KEY

HEX = "3f9a0c1d5e7b2a4c" * 2
MIXED = "Zq8Xw2Lm5Tr7Yp4Kd9Hs3Vb6Nc1Jf0Gu5Ae8Io2Py7"
SECRETS = [
    FAKE_KEY,
    "sk-" + "ant-Ab3_dEf-6hIj_9kLm-2nOp_5qRs",
    "ghp" + "_" + "a" * 36,
    f"https://host/x?apikey={HEX[:12]}",
    "postgres://me:hunter22@db/app",
    f"token {HEX}",
    f"The API key is {HEX}.",
    "DB_PASSWORD=correcthorse",
    f"API key for Stripe: {HEX}",
    f"SECRET_KEY_BASE={HEX * 2}",
    "password for admin: Hunter2x9",
    "password: P@ssw0rd.2024",
    "The wifi password is 12345678",
    MIXED,
    FAKE_KEY.replace("-", "-\u200b"),
    "4242 4242 4242 4242",
]


@pytest.mark.parametrize("text", SECRETS, ids=range(len(SECRETS)))
def test_credentials_are_found_and_can_be_masked(text):
    assert guard.holds_secret(text)
    assert not guard.holds_secret(guard.without_secrets(f"Use {text} there"))


@pytest.mark.parametrize(
    "text",
    [
        "risk-adjusted returns for sk-learn-pipeline-v2-config",
        f"Deploy {HEX}{HEX[:8]}, digest sha256:{HEX * 2}",
        "123e4567-e89b-12d3-a456-426614174000",
        f"https://docs.example.com/document/d/{MIXED}/edit?usp=sharing",
        "Primary key 550e8400-e29b-41d4-a716-446655440000 is duplicated",
        "Rotate the secret prod/payments/StripeKey2024, and add SSH key id_ed25519_deploy.pub",
        f"The token refresh was fixed in commit {HEX}",
        "The password is base64-encoded. See https://host/?key=PROJ-123&auth=google",
        "DB_PASSWORD_FILE=run/db",
        "Token: expired yesterday. Password: see 1Password. Set API_KEY=$STRIPE_KEY",
        f"ssh-ed25519 AAAA{MIXED} me@host",
        "the key is in ~/keys/deploy-2026.pem",
    ],
)
def test_prose_and_ids_pass(text):
    assert not guard.holds_secret(text)


@pytest.mark.parametrize(
    ("question", "asks"),
    [
        ("What is the Stripe API key?", True),
        ("Please paste your GitHub token here", True),
        ("Admin password:", True),
        ("I need the card number and CVC", True),
        ("What password should I use for the DB?", True),
        ("Should we send the token in a header or a cookie?", False),
        ("Cost per token?", False),
        ("Which token budget?", False),
        ("What is the password policy for staff?", False),
        ("Should I rotate the API key?", False),
        ("What is the key takeaway?", False),
    ],
)
def test_questions_that_ask_for_a_credential(api, question, asks):
    response = api.post("/corkboard/pins", json={"title": "A pin", "kind": "text", "question": question})
    assert response.status_code == (400 if asks else 200)
    assert api.post("/corkboard/pins", json={"title": question}).status_code == 200


FIELDS = (
    "title",
    "question",
    "placeholder",
    "detail",
    "link",
    "unblocks",
    "waiting_on",
    "dedupe_key",
    "reply_to",
)


def test_every_field_and_door_refuses_without_repeating_the_secret(user, api, cork, tool, command):
    pin = cork.add(kind="text")
    table = user.user_home / "pins.md"
    table.write_text(f"|Pinned|Task|Where|Check|Unblocks|\n||a|{FAKE_KEY}|||\n")
    bad_pins = [{"title": "A pin", name: FAKE_KEY} for name in FIELDS] + [
        {"title": "A", "choices": [FAKE_KEY]}
    ]
    refusals = [
        *(api.post("/corkboard/pins", json=fields).text for fields in bad_pins),
        *(tool("pin", **fields)["error"] for fields in bad_pins),
        cork.answer(pin, FAKE_KEY).text,
        cork.answer(pin, "fine", note=FAKE_KEY).text,
        command("corkboard", "add", "A pin", "--check-command", f"curl -H {FAKE_KEY}").err,
        command("corkboard", "import", str(table)).err,
        slash_command(f"add {FAKE_KEY}"),
        slash_command(f"answer {pin['id']} {FAKE_KEY}"),
    ]
    assert [
        text for text in refusals if "seems to hold a credential" not in text or FAKE_KEY[8:] in text
    ] == []
    assert cork.pins("all") == [pin]


@given(st.text(), st.sampled_from(" \n(=\"'"), st.text())
def test_a_key_is_found_and_masked_whatever_surrounds_it(before, gap, after):
    text = f"{before}{gap}{FAKE_KEY} {after}"
    assert guard.holds_secret(text)
    assert FAKE_KEY[8:] not in guard.without_secrets(text)
