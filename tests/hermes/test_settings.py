"""A setting is read rightly, and one that is miswritten is named by `doctor` and purges nothing."""

import pytest

from loose_ends.core.errors import LooseEndsError
from loose_ends.hermes import config, config_typos, homes, settings
from tests.rig import scenario
from tests.rig.install import PACKAGE
from tests.rig.user import sql

ENTRY = "plugins:\n  entries:\n    loose-ends:\n"
SECTION = ENTRY + "      settings:\n        "
MISWRITTEN = [
    SECTION + "retention_days:0",
    SECTION + "retention_days=0",
    SECTION + "retention_days：0",
    SECTION + "- retention_days: 0",
    SECTION + "{retention_days:0, study: true}",
    SECTION + "retention-days: 0",
    SECTION + "RETENTION_DAYS: 0",
    SECTION + "retension_day: 0",
    ENTRY + "      settings:\n      retention_days: 0",
    ENTRY + "      setting:\n        retention_days: 0",
    SECTION.replace("loose-ends", "loose_ends") + "retention_days: 0",
    SECTION + "retention: 0",
    "plugins:\n  loose-ends:\n    retention_days: 0",
    "plugins.entries.loose-ends.settings.retention_days: 0",
]


@pytest.fixture
def read(user):
    def read_from(text, setting):
        (user.root / "config.yaml").write_text(text + "\n", encoding="utf-8")
        return config.read_shared(homes.current(), setting)

    return read_from


@pytest.mark.parametrize("text", MISWRITTEN, ids=range(len(MISWRITTEN)))
def test_a_miswritten_key_is_named_and_costs_no_other_setting(read, text):
    read(text, settings.RETENTION_DAYS)
    assert config_typos.miswritten(homes.current()) == ["retention_days"]
    assert all(config.is_on(homes.current(), feature) for feature in settings.FEATURES)
    assert read(text, settings.PENDING_REVIEW) is False


def test_doctor_names_a_miswritten_switch(user, command):
    user.install_plugin()
    user.set_config("plugins.entries.loose-ends.settings", "pickup:false")
    done = command("doctor")
    assert done.status == 1 and "pickup is misspelt or out of place" in done.words


@pytest.mark.parametrize(
    "text",
    [
        SECTION + "retention_days:",
        SECTION + "# retention_days:0",
        SECTION + "of_a_later_release: 1",
        ENTRY + "      enabled: true\n    corkboard:\n      settings:\n        retention_days: 5",
        "plugins:\n  enabled: [loose-ends]\n  entries: {}\nsessions:\n  settings: 1\n  retention_days: 5",
    ],
    ids=range(5),
)
def test_what_is_unset_or_someone_elses_leaves_the_default(read, text):
    assert read(text, settings.RETENTION_DAYS) == 30
    assert config_typos.miswritten(homes.current()) == []


def test_nothing_is_purged_under_a_miswritten_setting_and_every_door_says_so(user, command):
    command("corkboard", "add", "An old pin")
    sql(user.data / "corkboard.db", "UPDATE pins SET status = 'done', closed_at = 1")
    (user.root / "config.yaml").write_text(MISWRITTEN[0])
    for arguments in (["corkboard"], ["corkboard", "purge"]):
        done = command(*arguments)
        assert "a space after the colon" in done.words + done.err
    assert "An old pin" in command("corkboard", "list", "--status", "all").out


@pytest.mark.parametrize(
    ("value", "server"),
    [
        ("''", ("", 53)),
        ("ns.test:5353", ("ns.test", 5353)),
        ("192.0.2.1", ("192.0.2.1", 53)),
        ("2001:db8::1", ("2001:db8::1", 53)),
        ("'[2001:db8::1]:54'", ("2001:db8::1", 54)),
    ],
)
def test_a_dns_server(read, value, server):
    assert read(f"{SECTION}dns_server: {value}", settings.DNS_SERVER) == server


@pytest.mark.parametrize("value", ["192.0.2.999", "1.1", "true", "ns.test:0", "https://ns.test", "[a, b]"])
def test_a_bad_dns_server_is_named(read, value):
    with pytest.raises(LooseEndsError, match="dns_server must be host or host:port"):
        read(f"{SECTION}dns_server: {value}", settings.DNS_SERVER)


def test_the_table_agrees_with_the_manifest():
    declared = scenario.load(PACKAGE / "plugin.yaml")["config_schema"]
    assert {key for key in declared if declared[key]["default"] is True} == set(settings.FEATURES)
    assert set(declared) - set(settings.FEATURES) == {setting.key for setting in settings.SHARED}
    assert all(each.parse(declared[each.key]["default"]) == each.default for each in settings.SHARED)
