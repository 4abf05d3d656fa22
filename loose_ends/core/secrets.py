"""Finds credentials in free text, by their format or by their label."""

import re

from .text import one_line, plain

MASK = "[secret]"

KNOWN_FORMAT = re.compile(
    r"""
    -{5}BEGIN[A-Z ]{0,30}PRIVATE\ KEY[\s\S]*?(?:-{5}END[A-Z ]{0,50}-{5}|\Z)
    | (?<![A-Za-z0-9]) (?:
        sk-(?=[\w-]{0,80}[\dA-Z])[\w-]{16,} | [sr]k_(?:live|test)_\w{10,} | whsec_\w{16,}
      | gh[pousr]_[\w-]{16,} | github_pat_[\w-]{20,} | gl(?:pat|rt|dt)-[\w.-]{16,}
      | xox[abeprs]-[\w-]{10,} | xapp-\d-[\w-]{10,}
      | (?:AKIA|ASIA)[A-Z0-9]{16} | AIza[\w-]{30,} | ya29\.[\w.-]{20,}
      | (?:hf|npm|gsk|r8|dop_v1)_[A-Za-z0-9]{24,} | (?:xai|pplx|tvly|pypi)-(?=[\w-]{0,80}\d)[\w-]{24,}
      | (?:dckr_pat|lin_api|shp(?:at|ss|ca|pa)|sbp|ntn|figd|pul|nfp)[_-][\w-]{20,} | dapi[0-9a-f]{32}
      | (?:GOCSPX|tskey|PMAK|pat-(?:na|eu)\d|AGE-SECRET-KEY)-[\w-]{20,}
      | (?:dp\.(?:st|pt|ct|sa)|hvs)\.[\w.-]{24,}
      | SG\.[\w-]{16,}\.[\w-]{16,} | eyJ[\w-]{8,2000}\.[\w-]{8,}\.[\w-]*
      | (?:bot)?\d{8,10}:[\w-]{35,}
      | hooks\.slack\.com/services/[\w/]+ | discord(?:app)?\.com/api/webhooks/[\w/-]+
    )
    """,
    re.VERBOSE | re.ASCII,
)
_URL_LOGIN = re.compile(r"(?<=://)(?!git@)(?:[^\s/]{1,600}|[^\s/:]{1,100}:(?!\d+/)[^\s@]{1,500})(?=@)")
_LABELLED = re.compile(
    r"""
    (?P<label>
        (?: pass(?:word|wd|phrase) | secret | token | credentials? | _key | _pwd | _pass
          | (?:api|access|private|secret|auth)[_ -]?key | (?P<vague>\bkey) )
        (?: ["'*`]{0,3}[ \t]{0,30}[:=][*]{0,2}\s{0,30}
          | (?P<prose>[ ](?:(?:for|to|of)(?:[ ]\S+){1,4}?[ ](?=is[ :]))?(?:is[ :]{1,2})?) )
      | (?P<scheme>\b(?:bearer|basic)[ ])
      | [?&](?:key|sig|signature|auth)=
      | \bcurl\b[^\n]{0,200}?[ ](?:-u|--user)[ ]\S+?: | \bmysql\w*\b[^\n]{0,200}?[ ]-p
    )
    (?P<value> "[^"\n]{4,200}" | '[^'\n]{4,200}' | [^\s&]{4,} )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_STAND_IN = re.compile(rf"""["'`]?(?:\$[A-Z_]+\b|\$[{{(]|<|{re.escape(MASK)})""")
_LABEL_STEMS = (
    "pass", "secret", "token", "credential", "key", "_pwd", "bearer", "basic", "sig", "auth", "curl", "mysql",
)  # fmt: skip
_SHORTEST_KEY = 15
# A slash usually means a path, but an AWS secret is exactly 40 characters that may hold one.
_LONG_RUN = re.compile(r"(?<![\w/+.~-])[A-Za-z0-9+][A-Za-z0-9+/]{39}(?![\w/+.-])|[A-Za-z0-9+_=-]{32,}")
_CLASS_CHANGE = re.compile(r"[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])")
# Enough that a secret which starts inside the part we keep is seen whole.
_CLIP_MARGIN = 2500


def mask(text: str) -> str:
    # Most text is plain prose, which these cheap looks rule out ten times faster than the patterns.
    has_long_word = "-----" in text or max(map(len, text.split()), default=0) >= _SHORTEST_KEY
    if has_long_word:
        text = KNOWN_FORMAT.sub(MASK, text)
    text = without_logins(text)
    lowered = text.lower()
    if any(stem in lowered for stem in _LABEL_STEMS):
        text = _LABELLED.sub(_mask_labelled, text)
    return (
        _LONG_RUN.sub(lambda run: MASK if looks_random(run[0]) else run[0], text) if has_long_word else text
    )


def without_logins(text: str) -> str:
    return _URL_LOGIN.sub(MASK, text) if "://" in text else text


def excerpt(text: str, limit: int) -> str:
    """One safe line. Masking comes first, since half a key would no longer be recognised."""
    return one_line(mask(plain(text.lstrip()[: limit + _CLIP_MARGIN])), limit)


def _mask_labelled(match: re.Match[str]) -> str:
    value = match["value"].rstrip(".,;:!?)")
    if match["prose"] or match["scheme"] or match["vague"]:
        # "token budget" and "basic auth" are prose; "password is hunter2" is not.
        shortest = 6 if "pass" in match["label"].lower() else 12
        is_secret = len(value) >= shortest and re.search(r"\d|[a-z][A-Z].*[a-z][A-Z]", value) is not None
    else:
        is_secret = not _STAND_IN.match(value)
    return f"{match['label']}{MASK}" if is_secret else match[0]


def looks_random(run: str) -> bool:
    """Commit ids, UUIDs and long identifiers keep to one case, or change class rarely."""
    has_every_class = all(re.search(pattern, run) for pattern in ("[a-z]", "[A-Z]", r"\d"))
    return has_every_class and len(_CLASS_CHANGE.findall(run)) > len(run) / 4
