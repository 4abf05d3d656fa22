"""Passwords that follow a flag in a command line, such as `-p` of `sshpass`."""

import re
from collections.abc import Iterator

from .shapes import SecretSpan, is_literal, is_name, is_variable, looks_like_password, trimmed, word_set


def _by_program(table: dict[str, str]) -> dict[str, list[str]]:
    return {program: flags.split() for programs, flags in table.items() for program in programs.split()}


# The password follows the flag, with or without a space. `login` stands for `docker login` and its like.
_FLAGS = _by_program({
    "login sshpass twine cqlsh cypher-shell rdesktop psexec rabbitmqadmin useradd usermod": "-p",
    "mongo mongosh mongodump mongorestore mongoexport mongoimport mongostat": "-p",
    "ncftp ncftpget ncftpput unlock-keychain create-keychain": "-p",
    "redis-cli valkey-cli keydb-cli redis-benchmark iredis": "-a",
    "sqlcmd bcp osql tsql isql ipmitool mosquitto_pub mosquitto_sub zip unzip": "-P",
    "ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami add-generic-password add-internet-password": "-w",
    "ldappasswd": "-w -s -a",
    "slappasswd": "-s",
    "ssh-keygen": "-N -P",
    "openssl": "-k -K",
    "snmpget snmpwalk snmpset snmpbulkwalk": "-c -A -X",
    "plink pscp psftp putty": "-pw",
    "xfreerdp wfreerdp": "/p:",
    "schtasks signtool": "/rp /p",
    "secret": "--body -b --value",
    "convertto-securestring": "-String",
})  # fmt: skip
# With a space after the flag these ask for the password, and the next word is something else.
_JOINED_FLAGS = _by_program({
    "mysql mysqldump mysqladmin mysqlimport mysqlcheck mysqlsh mariadb mariadb-dump 7z 7za 7zz": "-p",
    "rar unrar": "-p -hp",
})  # fmt: skip
# The password follows a user name and a separator.
_PAIR_FLAGS = _by_program({
    "curl": "-u -U --user --proxy-user",
    "http https xh": "-a --auth",
    "lftp": "-u",
    "smbclient rpcclient smbget": "-U --user",
    "ab": "-A",
    "etcdctl": "--user",
})  # fmt: skip
# Their `-p` is a port, a profile or a project, also when they follow one of the others on its line.
_OTHERS = word_set("ssh scp mkdir cp docker compose git psql pytest cargo ps hermes tsc npx nc nmap")
_PROGRAMS = _OTHERS.union(_FLAGS, _JOINED_FLAGS, _PAIR_FLAGS)

_USER_FLAGS = ("-u", "-U", "--user", "--username")
_LONG_FLAG = r"""(?xi) --? (?!no-|ask-|with-|show-|reset-|use-) (?:[a-z]+-){0,3}
    (?: (?:(?:src|dest|new)?(?:store|key))? pass(?:word|wd|phrase)? | pwd?
      | (?P<key>token|secret|api-?key) )"""
_LINE = r"(?>(?:[^\n\\]++|\\\n?)+)"
_HAS_FLAG = r"""[ "'](?:-[-A-Za-z]|/p[: ]|/rp )"""
_WORD = r"""(?x) \\?"[^"\n]{0,200}"(?!\w) | '[^'\n]{0,200}'(?!\w)
    | [^\s`'"]{0,12}(?:"[^"\n]{1,200}"|'[^'\n]{1,200}')(?!\S) | [^\s`]+"""
_LIST_COMMA = r"""\\?["'], ?\\?["']"""
_PORTS = r"[\d.]+(?::\d+){1,2}"


def find(text: str) -> Iterator[SecretSpan]:
    for line in re.finditer(_LINE, text):
        if re.search(_HAS_FLAG, line[0]):
            yield from _in_line(line[0], line.start())
            if '"-' in line[0] or "'-" in line[0]:
                # A list of arguments, as code has it.
                yield from _in_line(re.sub(_LIST_COMMA, lambda gap: " " * len(gap[0]), line[0]), line.start())


def in_place_of_password(word: str, start: int) -> Iterator[SecretSpan]:
    """Marks the word without its quotes. It is masked whatever it is, unless it is a variable."""
    opened = word.lstrip("=\\\"'")
    is_quoted = opened != word and opened.endswith(("'", '"'))
    value = opened[:-1].rstrip("\\") if is_quoted else trimmed(opened)
    if len(value) >= 3 and not is_variable(value):
        start += len(word) - len(opened)
        yield SecretSpan(start, start + len(value), is_literal(value))


def _in_line(line: str, start: int) -> Iterator[SecretSpan]:
    program, last, has_user = "", "", False
    for match in re.finditer(_WORD, line):
        word = match[0]
        if word in ("|", "||", "&&", ";"):
            program, last, has_user = "", "", False
        elif word != "\\":
            if word[0] in "-/" or last[:1] in ("-", "/"):
                yield from _after_own_flag(program, last, word, start + match.start())
                if _follows_common_flag(last, word, has_user and program not in _OTHERS):
                    yield from in_place_of_password(word, start + match.start())
            if " -" in word:
                # A quoted command, as `ssh host "…"` and JSON hold one.
                opening = min(at for at in (word.find('"'), word.find("'")) if at >= 0) + 1
                yield from _in_line(word[opening:-1], start + match.start() + opening)
            program = _program(program, last, word)
            has_user |= word in _USER_FLAGS
            last = word


def _program(current: str, last: str, word: str) -> str:
    """Names the program whose flags follow `word`.

    In `mysql -u git`, the last word is a user and not a program.
    """
    if current and current not in _OTHERS and last.startswith("-") and last not in ("-c", "-e", "--"):
        return current
    name = word if word.isalpha() else re.split(r"""\\n|[/\\("'=]""", word[-30:])[-1]
    name = name.lower().removesuffix(".exe")
    return name if name in _PROGRAMS else current


def _after_own_flag(program: str, last: str, word: str, start: int) -> Iterator[SecretSpan]:
    for flag in _FLAGS.get(program, []) + _JOINED_FLAGS.get(program, []):
        if word.startswith(flag) and not re.match(rf"-pass|-key|--\w+$|-p{_PORTS}$", word):
            yield from in_place_of_password(word[len(flag) :], start + len(flag))
        elif last == flag and program in _FLAGS and not re.fullmatch(rf"{_PORTS}|--?[a-z-]+", word):
            yield from in_place_of_password(word, start)
    for flag in _PAIR_FLAGS.get(program, []):
        follows = last == flag or (flag == "-u" and re.fullmatch(r"-[A-Za-z]{1,5}u", last))
        if (follows or word.startswith(flag)) and (user := re.match(r"[^:%,]{0,100}[:%,]", word)):
            yield from in_place_of_password(word[user.end() :], start + user.end())


def _follows_common_flag(last: str, word: str, has_user: bool) -> bool:
    """Says whether the word is the value of a common flag for a credential.

    `--password` and its like mean the same to any program, and so does `-p` after a user name.
    """
    if word.startswith("-"):
        return False
    if flag := re.fullmatch(_LONG_FLAG, last):
        # "The --password flag" is prose, and `--secret` also takes a secret's name.
        plain = r"[a-z]+(?:[_/-][a-z\d]+)*|id=.*" if flag["key"] else r"flag|option|argument|pass:.*"
        return not re.fullmatch(plain, trimmed(word))
    return has_user and last in ("-p", "-P") and looks_like_password(word.strip("\"'")) and not is_name(word)
