"""Credentials that their issuer marks with a prefix or a shape."""

import re
from collections.abc import Iterator

from .shapes import SecretSpan, is_blank, random_length

_PRIVATE_KEY = r"""(?x) -{5}BEGIN[A-Z\d ]{0,30}PRIVATE[ ]KEY(?:[ ]BLOCK)?-{0,5}
    ([\s\S]*?) (?:-{5}END[A-Z\d ]{0,50}-{5}|\Z)"""
# Nothing else begins like these.
_MARKED = r"""
    (?:[sr]k_(?:live|test)|whsec|gh[pousr]|github_pat|dckr_(?:pat|oat)|lin_(?:api|oauth)|shp(?:at|ss|ca|pa)
      |do[opr]_v1|sb_secret|pscale_(?:pw|tkn|oauth)|lsv2_(?:pt|sk)|sntry[su]|CCIPAT|bkua)_[\w-]{10,}
  | (?:gl(?:pat|rt|dt|ptt|cbt|oas)|xox[abcdeprs]|xapp-\d|GOCSPX|tskey|PMAK|pat-(?:na|eu)\d|AGE-SECRET-KEY
      |NRAK|NRII|sq0(?:atp|csp)|x(?:key|smtp)sib|SWMTKN)-[\w-]{10,}(?:\.[\w-]+){0,2}
  | (?:AKIA|ASIA)[A-Z\d]{16} | AIza[\w-]{30,} | (?:ya29|dp\.(?:st|pt|ct|sa)|hv[sbr])\.[\w.-]{20,}
  | SG\.[\w-]{16,100}\.[\w-]{16,} | (?:sk\.|(?<!pk\.))eyJ[\w-]{8,2000}+\.[\w-]{8,}(?:\.[\w-]+){0,3}
  | (?:bot)?\d{8,10}:[\w-]{35,}
  | hooks\.slack\.com/services/[\w/]+ | discord(?:app)?\.com/api/webhooks/[\w/-]+
"""
# Names begin like these too, as `hf_hub_download` does, so what follows has to be random.
_HINTED = r"""
    (?:sk|hf|npm|gsk|r8|sbp|ntn|figd|nfp|re_[A-Za-z\d]{8}|rnd|pcsk|gl(?:sa|c)|sq[apu]|rubygems|ops|fm[12]|fo1
      |phx|pat|secret|key|api|jina|fw|esecret|pnu|dapi|napi|rpa|waka|ak|sgp|xau|tfp|cfut|vc[pk])_[\w+/-]{20,}
  | (?:sk|xai|pplx|tvly|pypi|pul|key|api|nvapi|fc|csk|pa|dapi|rk|secret|APP_USR)-[\w-]{16,}
  | (?:dapi|ATATT|ATBB|AKCp|EAA|oy2|AQVN|LTAI|dt0c01\.|1//0|sl\.)[\w.=-]{20,}
  | pat[A-Za-z\d]{14}\.[\da-f]{64} | [\da-f]{32}-us\d\d?\b | \w{14}\.atlasv1\.[\w=-]{40,}
  | \w{3}\dQ~[\w~.-]{30,} | [MNO][A-Za-z\d]{23,27}\.[\w-]{6}\.[\w-]{27,}
"""
_FORMAT = rf"(?xa)(?<![A-Za-z\d])(?:(?P<marked>{_MARKED})|{_HINTED})"


def find(text: str) -> Iterator[SecretSpan]:
    for word in re.finditer(r"[!-~]{14,}", text):
        for match in re.finditer(_FORMAT, word[0]):
            key = match[0].rstrip(".")
            start = word.start() + match.start()
            is_sure = random_length(key) >= (10 if match["marked"] else 16) and not is_blank(key)
            if is_sure or match["marked"] or re.fullmatch(r"sk-(?:\w{20,}|.*[A-Z].*)", key):
                yield SecretSpan(start, start + len(key), is_sure)


def private_keys(text: str) -> Iterator[SecretSpan]:
    """Finds private keys. A header with no key under it is only being talked about."""
    for match in re.finditer(_PRIVATE_KEY, text):
        yield SecretSpan(*match.span(), is_sure=re.search(r"[A-Za-z\d+/]{16}", match[1]) is not None)
