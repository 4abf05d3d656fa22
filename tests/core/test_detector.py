"""What the one detector finds, seen through the guard and the mask."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from loose_ends.core import detector, guard
from loose_ends.core.secrets import MASK, mask, mask_quotes
from tests.rig.user import FAKE_KEY

HEX = "3f9a0c1d5e7b2a4c" * 2
PASSWORDS = ["Larch77fox", "tr0ub4dor&3", "x9!Kq#2v", "$uperS3cret", "4pple-Tree_9"]

# The syntax says that a password follows, so even a plain word is one.
EXACT = [
    "Server=db;Uid=sa;Pwd=X;Encrypt=yes",
    r"{\"password\": \"X\", \"user\": \"me\"}",
    r'"{\\\"db_pass\\\":\\\"X\\\"}"',
    "password=X&next=home",
    "'password' => 'X',",
    "<password>X</password>",
    '<add key="SmtpPassword" value="X" />',
    'password: str = "X"',
    "pass: X",
    "pw: X",
    "ｐａｓｓｗｏｒｄ＝X",
    "The password is “X”, for now",
    "sshpass -p X ssh -p 2222 host",
    "sshpass -pX ssh host",
    "docker login registry.test -u me -p X",
    "docker login \\\n  -u git \\\n  -p 'X'",
    "redis-cli -h cache -a X ping",
    "docker exec -it db /usr/bin/mysql -uroot -pX shop",
    """ssh host "mysqldump -u root -p'X' shop" > dump.sql""",
    r'{"command": "cd app\nsshpass -p X scp a host:"}',
    'run(["docker", "login", "-p", "X"])',
    "Run `sqlcmd -S db -U sa -P X` there",
    "curl -sSu me:X https://host",
    "smbclient //nas/share -U me%X",
    "any-tool --db-password X --verbose",
    "keytool -list -storepass X",
    "openssl rsa -passin pass:X",
    "7z a -pX out.7z",
    "xfreerdp /u:me /p:X /v:host",
    "cmdkey /add:host /pass:X",
    "htpasswd -bc users me X",
    "net user me X /add",
    "echo X | docker login --password-stdin",
    "echo 'X' | sudo -S ls",
    "ALTER USER me IDENTIFIED BY 'X';",
    'ConvertTo-SecureString "X" -AsPlainText',
]
# Here the value has to look like a password.
LOOSE = [
    "I changed the router's password to X this morning",
    "Das Passwort für den Server ist X",
    "数据库密码是X，不要外传",
    "The login is admin / X",
    "X is the database password",
    "some-tool -u me -p X",
    "define('DB_PASSWORD', 'X');",
    "PASSWORD_EU=X",
]


@pytest.mark.parametrize("template", EXACT + LOOSE)
def test_a_password_is_refused_and_masked_and_its_surroundings_are_kept(template):
    for password in [*PASSWORDS, "marigold"] if template in EXACT else PASSWORDS[:3]:
        text = template.replace("X", password)
        assert guard.holds_secret(text), text
        assert mask(text) == guard.without_secrets(text) == template.replace("X", MASK)


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("password=X", "ab&cdefgh"),
        ("Pwd=X;Database=shop", "Larch;77"),
        ("https://host/v1?apikey=X&page=2", "abcd1234"),
        ("Pay with X, please", "4242 4242 4242 4242"),
        ("Pay with X", "3782-822463-10005"),
        ("X 12/31", "5555555555554444"),
        ("The door code is X.", "7731"),
        ("passphrase: X", "correct horse battery staple"),
        ("Use X as the webhook secret", HEX),
        ("The token expired. New one: X", HEX),
        ("API 密钥：X", HEX),
    ],
)
def test_other_credentials_are_refused_and_masked(template, secret):
    text = template.replace("X", secret)
    assert guard.holds_secret(text)
    assert mask(text) == template.replace("X", MASK)


@pytest.mark.parametrize(
    "text",
    [
        f"tokenizationId: {HEX}",
        f"keyboardLayoutHash={HEX}, secretaryRef: {HEX}",
        "PWD=/home/me/shop2",
        "First pass: 212 passed; bypass=true",
        "After login, mkdir -p reports2025 and ssh -p 2222 host",
        "mysql -u root -p shop_2024",
        "docker run --name mongo -p 27017:27017 mongo",
        'docker login -u ci -p "$REGISTRY_PASSWORD"',
        "psql --no-password reporting_db",
        "Use the --password flag",
        "Pin 1234 is open, and order 4242424242424241 has shipped",
    ],
)
def test_what_only_resembles_a_credential_is_left_alone(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "text", ["Token: expired yesterday", "password = input()", "My password is swordfish", f"cache key {HEX}"]
)
def test_a_doubtful_value_is_masked_but_not_refused(text):
    assert MASK in mask(text)
    assert not guard.holds_secret(text)
    assert guard.without_secrets(text) == text


def test_a_password_is_masked_where_it_is_repeated_without_its_label():
    assert mask("pw: Larch77fox\nI typed Larch77fox.") == f"pw: {MASK}\nI typed {MASK}"


def test_masking_again_changes_nothing():
    once = mask(f"Replaced {FAKE_KEY}, see {HEX}")
    assert mask(once) == once == f"Replaced {MASK}, see {HEX}"
    assert not guard.holds_secret(f"{MASK}: {HEX}")


FILLED = st.builds(str.replace, st.sampled_from(EXACT + LOOSE), st.just("X"), st.sampled_from(PASSWORDS))
PIECES = [
    "password",
    "token",
    "key",
    " is ",
    ": ",
    "=",
    " -p ",
    "://",
    "@",
    "\n",
    " ",
    "\u200b",
    "İ",
    *"\"'\\",
]
TEXTS = st.lists(
    FILLED | st.sampled_from([*PIECES, *PASSWORDS, HEX, FAKE_KEY]) | st.text(max_size=4), max_size=8
).map("".join)


@seed(20)
@settings(max_examples=300)
@given(TEXTS)
def test_the_mask_is_never_weaker_than_the_guard(text):
    masked, refused = mask(text), guard.without_secrets(text)
    assert guard.holds_secret(text) == (refused != text)
    # Whatever the mask shows, the guard shows too, in the same order.
    shown = iter(detector.visible(refused).replace(MASK, ""))
    assert all(character in shown for character in detector.visible(masked).replace(MASK, ""))


@pytest.mark.parametrize(
    "filler", ["a", "aB3", "-", " -", '" -', "://a:", "eyJ-", "1", "a/", "echo a|", "\n"]
)
def test_a_key_is_found_after_a_long_run_of_anything(filler):
    """A rule that went back over the run from each of its characters would not finish."""
    assert mask(f"login password: {filler * (60_000 // len(filler))} {FAKE_KEY}").endswith(MASK)


ASKS_FOR_PASSWORD = [
    "What is the wifi password?",
    "I need the sudo password to go on. It is only used once.",
    "Which password should I use for the router?",
    "Do you have the passphrase?",
    "Password",
    "## Router password",
    "**DB_PASSWORD**:",
    "Wie lautet das Passwort?",
]


def mask_together(texts):
    return mask_quotes(texts, texts)


GIVES = ["X", "it's X", "sure: X", "`X`", "Here you go:\n\nX", "X, and then restart it", "ok it’s “X” thanks"]


@pytest.mark.parametrize("asking", ASKS_FOR_PASSWORD)
def test_a_reply_that_gives_the_password_is_masked(asking):
    for template in GIVES:
        for password in [*PASSWORDS, "sunshine", "4821", "correct horse battery staple"]:
            reply = template.replace("X", password)
            assert mask_together([asking, reply]) == [asking, template.replace("X", MASK)], reply


@pytest.mark.parametrize(
    ("asking", "value"),
    [
        ("What is your PIN?", "0420"),
        ("Enter the 6-digit code", "482 913"),
        ("Tell me the code that was sent to your phone.", "482913"),
        ("Please paste the API key", HEX),
        ("Token", "0b5e6c1a-77d2-4f0e-9a3b-5c1d2e3f4a5b"),
        ("Rotate the password", "Larch77fox"),
        ("Router password", "marigold"),
    ],
)
def test_a_value_is_masked_after_or_below_what_names_it(asking, value):
    assert mask_together([asking, "", value]) == [asking, "", MASK]
    assert mask(f"{asking}\n\n{value}\nThat is all") == f"{asking}\n\n{MASK}\nThat is all"


@pytest.mark.parametrize(
    "texts",
    [
        *(
            ["What is the password?", reply]
            for reply in ("no", "it is in 1Password", "I set it in .env", "skip", "Thanks!", "$DB_PASSWORD",
                          "never mind", "use the one in ~/.pgpass", "why?", "generate a new one",
                          "/le 12 done", "waiting 2 hours", "see commit 4ee4260")
        ),
        ["#12 Rotate the password (coder)", "waiting 2 hours", "/le 12 done"],
        ["Rotate the password", "coder", "4ee4260", "/srv/shop2/app"],
        ["Rotate the token (coder)", "waiting 2 hours", "0b5e6c1a-77d2-4f0e-9a3b-5c1d2e3f4a5b"],
        ["Should I reset the password?", "afterwards"],
        ["Which password manager do you use?", "Enpass"],
        ["What is the token budget?", "200000"],
        ["Which port?", "8080", "zero\u200bwidth"],
    ],
)  # fmt: skip
def test_ordinary_replies_stay_readable(texts):
    assert mask_together(texts) == texts
    assert mask("\n".join(texts)) == "\n".join(texts)


def test_a_credential_in_one_text_is_hidden_in_the_others():
    texts = ["Try marigold on the NAS", "What is the password?", "For the NAS.", "marigold", "marigolds grow"]
    assert mask_together(texts) == [f"Try {MASK} on the NAS", *texts[1:3], MASK, "marigolds grow"]


@seed(20)
@settings(max_examples=200)
@given(st.lists(TEXTS | st.sampled_from([*ASKS_FOR_PASSWORD, "marigold", "no"]), max_size=4))
def test_masking_together_again_changes_nothing(texts):
    once = mask_together(texts)
    assert mask_together(once) == once


@pytest.mark.parametrize(
    "template",
    [
        "the wifi password is X, add it to the note",
        "the password is X add it to the note",
        "The router's password is now X",
        "The password for the NAS was X but it may have changed",
        "I changed the password to X yesterday",
        "Log in with password: X please",
        "user bob, password X",
        "Use X as the password",
        "X is the wifi password",
        "Das Passwort ist X, bitte merken",
        "Password:\n- X",
        "Password:\n```\nX\n```",
        "Q: What is the password?\nA: X",
        "What is the password? X",
    ],
)
def test_a_password_of_letters_alone_is_masked_in_a_sentence(template):
    for password in ("sunflowermeadow", "marigold"):
        assert mask(template.replace("X", password)) == template.replace("X", MASK)


@pytest.mark.parametrize("password", ["elephant", "lightning", "4821"])
def test_a_word_that_could_describe_the_password_is_masked_but_not_refused(password):
    text = f"the password is {password}, note it"
    assert (mask(text), guard.holds_secret(text)) == (f"the password is {MASK}, note it", False)


@pytest.mark.parametrize(
    "text",
    [
        "the wifi password is sunflowermeadow, add it to the note",
        "The router's password is now marigold",
        "Log in with password: sunshine please",
        "https://example.com/api?apikey=84726193",
        "https://example.com/api?page=2&access_token=sunflower",
        "API_KEY=84726193",
    ],
)
def test_a_plain_word_or_number_that_is_clearly_given_is_refused(text):
    assert guard.holds_secret(text)


@pytest.mark.parametrize(
    "text",
    [
        "The password is required, so ask",
        "The password is now unnecessary",
        "The password is stored in 1Password",
        "The password is somewhere in the vault",
        "Send the password to Alexandria",
        "Log in with password authentication",
        "Use the password Maria gave you",
        "#3 What is the wifi password? (coder)\nwaiting 2 hours\n/le 3 done",
        "#3 Enter the password\nReview quarterly budget",
        "Which password?\n- Router\n- Printer",
        "Paste the API key\n/srv/app2/config.yaml",
    ],
)
def test_what_is_said_about_a_password_is_left_alone(text):
    assert mask(text) == text


@pytest.mark.parametrize(
    "template",
    [
        ["What is the password?", "the one for admin is X"],
        ["What is the password?", "admin / X"],
        ["What is the password?", "one sec", "Take your time.", "X"],
        ["What is the password?", MASK, "That did not work.", "X"],
        ["[sudo] password for bob:", "X"],
        ["I cannot go on without the database password.", "X"],
    ],
)
def test_a_request_reaches_a_reply_that_is_late_or_indirect(template):
    assert mask_together([each.replace("X", "marigold") for each in template]) == [
        each.replace("X", MASK) for each in template
    ]


def test_a_request_ends_with_its_answer():
    texts = ["What is the password?", "marigold", "I am in. Which branch?", "develop"]
    assert mask_together(texts) == [texts[0], MASK, *texts[2:]]
