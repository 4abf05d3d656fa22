"""Whether a text asks for a credential, so that the next one may be nothing but its value."""

import re
from enum import IntEnum

from .shapes import has_any


class Request(IntEnum):
    NONE = 0
    # A credential is spoken of. What follows counts only if it looks like one.
    MENTIONED = 1
    # A key, a token or a code is asked for, which is never a plain word.
    KEY = 2
    # A password is asked for, which can be any word.
    PASSWORD = 3


_OTHER_LANGUAGES = ("passwort", "kennwort", "wachtwoord", "mot de passe", "senha", "contraseña", "hasło",
                    "lösenord", "şifre", "пароль", "密码", "密碼", "パスワード", "비밀번호")  # fmt: skip
_STEMS = ("pass", "pw", "psk", "secret", "cred", "phrase", "key", "token", "pin", "code", "otp", "2fa", "mfa",
          "cvv", "cvc", "login", "combination", "card n", "security ", "wort", "woord", "senha")  # fmt: skip
# Without one of these near it, a word of letters alone is never taken for a credential.
_PASSWORD_STEMS = ("passw", "passph", "passc", "pass word", "pass phrase", "pass code", "pass:", "pass=",
                   "pass is", "sshpass", "pw", "psk", "secret", "cred", "phrase", "wifi", "wi-fi", "wpa",
                   "network ", "security ", "://", " -p", *_OTHER_LANGUAGES)  # fmt: skip
_CREDENTIAL = rf"""(?xi) (?: (?<![a-z\d]) | (?=passwort|kennwort|[^\x00-\x7f]) ) (?=\w)
    (?: (?P<password> {"|".join(map(re.escape, _OTHER_LANGUAGES))}
      | (?: pass[ ]?(?:word|phrase|code)s? | passwd | pwd? | psk | secret | credentials? | creds
          | (?:seed|recovery)[ ]phrase | (?:wi-?fi|wpa2?|network)[ ](?:key|code|pass)
          | security[ ](?:question|answer) ) (?![a-z]) )
  | (?: key | apikey | token | t?otp | 2fa | mfa | cv[vc] | card[ ]number | combination
      | (?-i:PIN) | \Apin(?=\W*\Z) | (?<=your[ ]|card[ ]|door[ ])pin | (?<=the[ ]|sim[ ])pin
      | login(?=[ ]details|[ ]for|\W*\Z)
      | (?: one-time | verification | confirmation | recovery | backup | security | sms | login | pin | digit
          | auth\w* | access | door | alarm | gate | unlock | safe | (?:what's|what[ ]is|enter)[ ]the )
        [ ]codes?
      | code(?=[^.?!]{{0,40}}\b(?:sent|texted|e?mailed|received?|got|phone|authenticator|sms)\b) )
    (?![a-z]) )"""
# The credential must end its phrase: "the token budget" and "the password policy" are not asked for.
_ENDS_PHRASE = r"""(?xi) (?:[ ](?:code|number|value|details))? [*_`"']* \s*
    (?: \Z | [^\w\s/-] | -[ ] | [^\x00-\x7f]
      | (?: for|to|of|here|below|so|that|from|and|or|please|you|i|we|on|in|as|with|should|shall|do|does|did
          | is|was|now|again|first|when|if|before|it|they|the|which|required|needed|shown|sent|at|but|then
          | next|separately|shortly|follows|too|für|de|del|du|do|da|para|pour|voor ) \b )"""
_ASKS = r"""(?xi) \b(?: what | which | (?:re-?)?enter | paste | provide | send | give | share | type | supply
      | input | tell[ ]me | let[ ]me[ ]know | reply | need\w* | missing | requir\w+ | ask(?:s|ing)? | wants
      | prompt(?:s|ing) | waiting[ ](?:for|on) | (?:i|you)[ ](?:have|get|know|remember) | choose | pick | got
      | sending | here[ ]comes | confirm | without | wrong | incorrect | rejected )\b | 请|ください"""
# These are answered with a place, a time or a decision.
_ASKS_SOMETHING_ELSE = r"""(?xi) \W* (?: should | shall | where | when | why | who | how | want
      | (?:do|would)[ ]you[ ](?:want|like) | did | has | is | are | was
      | (?:rotate|revoke|reset|renew|keep|delete|change|remove)(?![^.?]*\b(?:and|to[ ]what)\b)
      | (?:which|what)[ ](?:\w+[ ])?
        (?:file|account|user|server|host|vault|env\w*|service|profile|branch)s? )\b"""
# A heading or a field's name, such as "Router password" or "API key for staging", and no task or statement.
_LABEL_BEFORE = r"""(?xi) [\W\d]* (?!(?:rotate|revoke|reset|renew|use|keep|delete|change|update|fix|add|remove
      |check|set|store|hash|forgot|test|no)\b) (?:[\w'./\]-]+[ _]){0,3} [*_`"']* \w*\Z"""
_LABEL_AFTER = r"""(?xi) (?:[ ](?:code|number|value))? (?:[ ](?:for|to|of|on)(?:[ ][\w'./@-]+){1,4})?
    (?:[ ]\([^()]{1,40}\))? (?:[ ]is|,?[ ](?:please|bitte|por[ ]favor))? [\s.*_`"':=?>|-]*\Z"""
_AGAIN = r"""(?xi) \b(?: try[ ](?:again|another) | re-?enter | (?:send|type|paste|enter|check)[ ]it[ ]again
      | (?:didn.t|did[ ]not|doesn.t|does[ ]not)[ ]work | wrong | incorrect | rejected | not[ ]accepted )\b"""
# A long text asks at its start or at its end.
_REACH = 600


def made_in(text: str) -> Request:
    if len(text) > 2 * _REACH:
        text = f"{text[:_REACH]}\n{text[-_REACH:]}"
    if not may_be_in(text.lower()):
        return Request.NONE
    sentences = re.split(r"\n|(?<=[.?!]) ", text.replace("’", "'"))
    # A label further up has its own value below it.
    last = next((each for each in reversed(sentences) if each.strip(" `")), "")
    return max(_in_sentence(each.strip(), is_last=each is last) for each in sentences)


def asks_again(text: str) -> bool:
    """Says whether it turns down the answer before it, as "That did not work" does."""
    return re.search(_AGAIN, text[-_REACH:]) is not None


def asks_for_several(text: str) -> bool:
    return re.search(r"(?i)\b(?:pass(?:word|phrase|code)s|credentials|creds)\b", text[-_REACH:]) is not None


def may_be_in(lowered: str) -> bool:
    """Says whether the text may hold a request, by a cheap look that rules out most text."""
    return has_any(lowered, _STEMS) or (not lowered.isascii() and has_any(lowered, _OTHER_LANGUAGES))


def may_be_about_password(lowered: str) -> bool:
    return has_any(lowered, _PASSWORD_STEMS)


def _in_sentence(sentence: str, is_last: bool) -> Request:
    request = Request.NONE
    for match in re.finditer(_CREDENTIAL, sentence) if may_be_in(sentence.lower()) else ():
        before, after = sentence[: match.start()], sentence[match.end() :]
        if not re.match(_ENDS_PHRASE, after):
            continue
        is_label = is_last and re.match(_LABEL_BEFORE, before) and re.match(_LABEL_AFTER, after)
        is_question = sentence.rstrip("*_) ").endswith(("?", "？")) or re.search(_ASKS, sentence)
        if (is_label or is_question) and not re.match(_ASKS_SOMETHING_ELSE, sentence):
            request = max(request, Request.PASSWORD if match["password"] else Request.KEY)
        else:
            request = max(request, Request.MENTIONED)
    return request
