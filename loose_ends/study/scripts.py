"""Finds the plain ways in which a widget's JavaScript names the network, so that its author can be told.

It does not parse the script, and is easy to get round. The content policy in `widgets` is the guard.
"""

import re

from ..core.text import one_line

# Closing marks are optional throughout, so that nothing is read twice.
STRING = r""""(?>(?:[^"\\\n]|\\.)*)"?|'(?>(?:[^'\\\n]|\\.)*)'?"""
_NOT_CODE = re.compile(
    rf"""(?P<string>{STRING}|`(?>(?:[^`\\]|\\.)*)`?) | //[^\n]* | /\*.*?(?:\*/|\Z)
    | (?<=[(,=:])[ ]?/(?![/*])(?>(?:[^/\\\[\n]|\\.|\[(?>(?:[^\]\\\n]|\\.)*)\]?)*)/?""",
    re.VERBOSE | re.DOTALL,
)
_SUBSTITUTION = re.compile(r"\$\{([^{}]*+)\}")
_ADDRESS = re.compile(r"""(?:\b(?:https?|wss?)://|(?<=["'`(=])//[\w-]+\.)[^\s"'`\\<>]+""")
_NAMESPACE = re.compile(r"http://www\.w3\.org/(?:2000/svg|1999/xlink|1999/xhtml|1998/Math/MathML)")
_NETWORK = re.compile(
    r"""\b(?:XMLHttpRequest|WebSocket|WebTransport|EventSource|RTCPeerConnection|sendBeacon|importScripts)\b
    | (?<![\w$.])(?: (?:window|self|globalThis|document|top|parent)\.(?:fetch|location|open(?=\())
                   | location\.(?:href|assign|replace) | (?:fetch|import)(?!\s*:) )\b""",
    re.VERBOSE,
)
# A model of a processor, for one, may well have a step of that name.
_OWN_FETCH = re.compile(r"\b(?:function|let|const)\s+fetch\b")


def references(script: str) -> list[str]:
    """Lists the addresses and the uses of the network in a script.

    Words in strings and comments are labels, but an address in a string is there to be used.
    """
    strings = [piece["string"] for piece in _NOT_CODE.finditer(script) if piece["string"]]
    templates = [each for each in strings if each.startswith("`")]
    code = ";".join(_NOT_CODE.sub(" ", each) for each in [script, *_SUBSTITUTION.findall("".join(templates))])
    own = "fetch" if _OWN_FETCH.search(code) else None
    names = [name for name in _NETWORK.findall(code) if name != own]
    addresses = [each for each in _ADDRESS.findall("\n".join(strings)) if not _NAMESPACE.fullmatch(each)]
    return [f"{one_line(each, 80)} in a script" for each in dict.fromkeys(addresses + names)]
