"""What a value looks like by itself: words, random characters, a password, or a pointer to one."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class SecretSpan(NamedTuple):
    start: int
    end: int
    # Sure enough to refuse someone's text. The rest is only masked.
    is_sure: bool = True
    # Not sure, but likely enough to be masked wherever else it is written.
    is_likely: bool = False


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PIECE = r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+"
_UNPRONOUNCEABLE = (
    r"[^aeiouy]{5}|q[^ul]|[jv][^aeiouys]|[^aeiouynbd]j|[^aeiouynztr][xz]|x[^aeiouyptc]|^[^aeiouy]+$"
)
_VARIABLE = r"""(?x) \$(?:[A-Z_][A-Z\d_]*\b|[a-z_]+$|env:|[{(]) | \{\{ | [#%]\{ | %\( | %\w+%$
    | <[^<>]*>?$ | \{[A-Za-z_.\[\]'"]*\}?$ | \[[A-Za-z _-]*\]?$"""
_BLANK = r"""(?xi) x{5} | (?<![a-z\d])x{3,4}(?![a-z\d]) | \*{3} | •{3} | \.{3} | … | 0{12}
    | (?<![a-z])(?:your|placeholder|redacted|example|dummy|fake|sample|todo|tbd)(?![a-z\d])
    | (?:change|replace)[_-]?(?:me|this|with)(?![a-z]*\d) | [_-]here$ | ^your[a-z]+$"""
_POINTER = r"""(?x)
    (?:~|\.{1,2})?/[\w.@-]+(?:/[\w.@-]+)*/?$ | [a-z][a-z\d_.-]*(?:/[\w.-]+)+$ | [A-Za-z]:\\    # a path
  | [a-z][\w+]*:// | arn: | vault: | ENC\[ | [\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}$    # an address
  | [A-Z][A-Z\d]*(?:_[A-Z\d]+)+$ | [a-z_][A-Za-z_]*(?:\??\.[A-Za-z_]+)+(?:_\w+)?!?$            # a name
  | \{?[A-Za-z_]?[a-z_]{2,}(?:[A-Z][a-z]+)*[(\[] | [A-Za-z_]\w*(?:(?:\??\.|->|::)\w+)+[(\[]    # a call
  | [(\[{]+["'] | f["'] | (?:True|False|None|lambda)\b | (?:self|this)\.\w | Optional\[        # other code
"""
_FILE = r"""(?x) \.(?:pem|pub|crt|key|p12|pfx|jks|kdbx|gpg|json|ya?ml|toml|ini|conf|xml|txt|csv|md|log|sql
    |pdf|png|jpe?g|svg|zip|gz|py|[jt]sx?|go|rs|rb|java|php|sh|css|html|parquet
    |com|net|org|io|dev|app|local|internal|env)(?::\d+){0,2}$"""
# Words with digits or symbols that turn up beside "password" without being one.
_TERM = r"""(?xi) (?:
    argon2\w{0,2} | base(?:32|64)\w{0,3} | (?:scram-|hmac-?)?sha-?\d+ | pbkdf2\w* | md5 | caching_sha2\w*
  | (?:aes|rsa|utf)-?\d+ | [hre]s\d{3} | ed25519 | x\.?509 | 2fa | oauth2? | fido2
  | (?:wpa|ipv)\d | tls[v\d.]+
  | auth0 | 1password\d? | (?:office|microsoft|m)365 | (?:chrome|firefox)\d{3}                 # products
  | (?:windows|macos|ios|android|iphone|safari|python|node|java)\d\d?
  | (?:rfc|iso|cve|pkcs|soc)[#-]?[\d-]+ | (?-i:[A-Z]{2,10})-\d+                                # tickets
  | \d[\d,.+-]*[a-z]{0,3} | \d+\+?-?(?:char|day|min|hour|digit|bit)[a-z]* | (?:\d+[dhms])+     # amounts
  | [a-z]*[@-]?v?\d+(?:\.\d+)+\w{0,4} | \d{4}-\d\d-\d\d\S* | \d\d?:\d\d\S*                     # versions
  | (?:ctrl|cmd|alt|shift)\+\S+ | \#[\da-f]{6}
)(?:-[a-z]+\d{0,3})*(?:'s)?"""
_NAMES_A_SECRET = r"(?i)pass(?:word|wd|phrase)|(?<![a-z])(?:pass|pwd?)(?![a-z])|secret|token|key$"
# What people write where a password could stand, when they are not giving one.
_NOT_A_VALUE = word_set(
    """true false null none nil undefined yes no on off empty blank unset unknown same default optional
    string str text varchar bool boolean int any required missing invalid incorrect wrong weak strong
    correct valid ok okay done fine see ask below above here there hidden sent set reset new old value
    prompt stdin env file auto random vault keychain keyring bitwarden lastpass keepass keepassxc n/a
    include omit origin bearer basic mandatory forgotten secure private manual later"""
)
_DESCRIBING_ENDING = r"(?:[^e]ed|(?<!f)ly|[ai]ble|[st]ive|less|ful|where)$"
# Many nouns end so too.
_DOUBTFUL_ENDING = r"(?:ing|ous|ary|ory|[ai]te|ical|[ae]nt|tions?)$"
# What is said of a password, and has no ending that shows it.
_DESCRIPTIONS = word_set(
    """long longer short shorter simple simpler easy easier hard harder stronger weaker safe safer unsafe
    insecure stale live dead gone lost stolen broken written hidden taken given chosen shown known public
    good better best bad worse right ready unique identical similar plain plaintext cleartext clear visible
    complex standard generic common current useless alphanumeric numeric lowercase uppercase automatic
    mine yours theirs ours somewhere inside overwritten rewritten kept held built read left back what that
    this something anything nothing everything also already just only quite very part both each again
    authentication access support protection recovery entry change sign instead first today tomorrow
    different necessary unnecessary temporary permanent present absent sufficient separate working failing
    pending expiring changing coming causing getting"""
)
_SMALL_WORDS = word_set(
    """the a an is are was be must should not no to of in on at and or for with it this that my our you
    please least too see ask every only from but per has than after when until will can still same now never
    always"""
)


def has_any(text: str, parts: Iterable[str]) -> bool:
    return any(map(text.__contains__, parts))


def split_words(text: str) -> list[str]:
    """Lists the words of prose and of identifiers, in lower case: `apiKey` and `API_KEY` are both two."""
    return [each.lower() for each in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)]


def is_word(piece: str) -> bool:
    return 3 <= len(piece) <= 24 and piece.isalpha() and not re.search(_UNPRONOUNCEABLE, piece.lower())


def random_length(value: str) -> int:
    """Counts its characters in parts that are neither words, numbers nor short abbreviations."""
    return sum(len(part) for part in re.findall(r"[A-Za-z\d]{3,}", value) if not _is_words(part))


def is_random(value: str) -> bool:
    return random_length(value) >= max(8, 0.4 * len(value))


def is_mixed(value: str) -> bool:
    """Says whether it has many letters of both cases, as commit ids, digests and UUIDs do not."""
    fewest = max(2, len(value) // 10)
    return sum(map(str.isupper, value)) >= fewest and sum(map(str.islower, value)) >= fewest


def is_variable(value: str) -> bool:
    """Says whether it is a variable, such as `$KEY`, `{{ key }}`, `<paste it>` or our own mask."""
    return re.match(_VARIABLE, value) is not None


def is_blank(value: str) -> bool:
    """Says whether it is a blank to fill in, such as `ghp_xxxxxxxx` or `your-key-here`."""
    return "xxxxxxxx" in value.lower() or (bool(re.search(_BLANK, value)) and random_length(value) < 16)


def is_file(value: str) -> bool:
    """Says whether it is a file's or a host's name."""
    return re.search(_FILE, value[-30:]) is not None


def is_stand_in(value: str) -> bool:
    """Says whether it is a variable, a blank, a path, an address or code.

    Such a value says where the credential is, or will be.
    """
    if is_variable(value) or is_blank(value) or is_file(value):
        return True
    return re.match(_POINTER, value) is not None and (":" in value or "(" in value or not is_random(value))


def is_literal(value: str) -> bool:
    """Says whether it can be a password where the syntax already says that one follows.

    Even a word can be one there.
    """
    is_label = re.search(_NAMES_A_SECRET, value) and re.fullmatch(r"[A-Za-z_. -]+", value)
    words = re.split(r"[ -]", value.lower()) if value.replace("-", "").isalpha() else value.lower().split()
    is_prose = not _SMALL_WORDS.isdisjoint(words) or _NOT_A_VALUE.issuperset(words)
    return len(value) >= 4 and not (is_label or is_prose or is_stand_in(value) or _is_term(value))


def is_common(word: str) -> bool:
    """Says whether it is a word such as "the" or "unknown", which nobody gives as a password."""
    return word.lower() in _SMALL_WORDS or word.lower() in _NOT_A_VALUE


def is_description(word: str) -> bool:
    """Says whether it describes a password, as "expired" or "unusable" does."""
    return word.lower() in _DESCRIPTIONS or re.search(_DESCRIBING_ENDING, word.lower()) is not None


def may_be_description(word: str) -> bool:
    """Says whether it describes a password, or may do so.

    That takes in a word such as "redundant", which by its ending could as well be "elephant".
    """
    return is_description(word) or re.search(_DOUBTFUL_ENDING, word.lower()) is not None


def looks_like_password(value: str) -> bool:
    """Says whether it stands out from prose: letters with digits or symbols, or random letters."""
    if len(value) < 6 or not re.fullmatch(r"[!-~]*", re.sub(r"[^\W\d]", "a", value)):
        return False
    is_odd = re.search(r"\d|\w[!+~?]\w|\w[@#$%^&*]", value) and re.search(r"[^\W\d_]", value)
    return bool(is_odd or is_random(value)) and not (is_stand_in(value) or _is_term(value))


def is_made_up(value: str) -> bool:
    """Says whether it is words with a number, such as `Copper9Finch`, `bluekettle882` or `Heron-Marsh-41`."""
    shape = r"(?:[A-Z]?[a-z]{2,14}+[_.-]?){1,4}\d{1,4}(?:[_.-]?[A-Za-z][a-z]{0,12}\d{0,4})?"
    return len(value) >= 8 and bool(re.fullmatch(shape, value)) and not (is_name(value) or _is_term(value))


def has_symbol(value: str) -> bool:
    """Says whether it has a password's symbol, as `Birch$Tide40` has.

    `repo#41`, `react@18` and `me@host2` have none.
    """
    if re.fullmatch(r"[a-z\d_.-]+[#@][a-z\d.-]+|[A-Z]{2,5}#\d+", value):
        return False
    return re.search(r"[!#$%^&*@]\w|\w[#$^&*]", value) is not None or (
        value[-1] == "!" and is_made_up(value[:-1])
    )


def is_name(value: str) -> bool:
    """Says whether it is a name as machines have them, such as `staging-db-02` or `users_v2`."""
    return re.fullmatch(r"[a-z\d]+(?:[_./:-][a-z\d]+)+", value) is not None and not is_random(value)


def is_passphrase(value: str) -> bool:
    """Says whether it is three or more plain words in a row, such as `lantern-gravel-mango`."""
    words = re.split(r"[ .-]", value)
    return len(words) >= 3 and all(map(_is_noun_like, words)) and not re.search(_NAMES_A_SECRET, value)


def trimmed(word: str) -> str:
    """Gives the word without the punctuation that closes its sentence, quotation or bracket."""
    if word.endswith("..."):
        return word
    return word.rstrip(".,;:?)]}\"'`\\").removesuffix("**")


def _is_noun_like(word: str) -> bool:
    return len(word) >= 3 and word.isalpha() and word.lower() not in _SMALL_WORDS


def _is_term(value: str) -> bool:
    return len(value) <= 40 and not value.isdigit() and re.fullmatch(_TERM, value) is not None


def _is_words(part: str) -> bool:
    if part.isdigit():
        return True
    if re.fullmatch(r"[\da-f]{12,}", part):
        return False
    pieces = re.findall(_PIECE, part)
    names = [each for each in pieces if not each.isdigit()]
    if len(pieces) <= 2 and max(map(len, names)) <= 5:
        return True
    spoken = sum(len(each) for each in names if is_word(each))
    return len(pieces) <= len(part) / 3 + 0.5 and spoken >= 0.7 * sum(map(len, names))
