"""Decides whether text must be refused for holding, or asking for, a credential.

A refusal stops someone's work, so only the detector's sure findings count here. The mask hides the rest too.
"""

import re
import unicodedata

from . import detector
from .secrets import mask

_CREDENTIAL = r"""(?:
    pass(?:word|phrase|code)s? | credentials? | cvv | cvc | otp | (?-i:PAT) | card[ ](?:number|details)
  | (?:2fa|mfa|totp|one-time|verification|recovery|backup|security|sms|login|pin)[ ]codes?
  | (?:api|access|secret|private|ssh|deploy|signing|encryption|license|admin|stripe|openai|aws|live|root)
    [ _-]?keys?
  | token | (?<=the[ ])tokens | secret | [A-Z_]+_(?:KEY|TOKEN|SECRET|PASSWORD) | connection[ ]string
  | (?:seed|recovery)[ ]phrase
)"""
# The credential must end its phrase: "the token budget" and "the password policy" are not asked for.
_ASKING = rf"""(?xi)
        \b(?: what(?:'s|[ ]is|[ ]are)? | enter | paste | provide | send | give | share | type | supply
             | input | tell[ ]me | reply[ ]with | needs? | missing | (?:can|could|may)[ ]i[ ](?:have|get) )
        (?:[ ](?!(?:to|if|whether|when|per|about|with|by|than|of)\b)[\w'./-]+){{0,4}}?[ ]{_CREDENTIAL}\b
        (?= \s*(?: $ | [?.:,!;)(] | (?:for|to|of|here|below|so|that|from|and|or|please|you|i|we|on|in|as
                                      |with|should|value)\b ) )
      | \A(?: (?!(?:is|was|which|why|how|who|where|when|per|or|rotate|revoke|reset|renew|use|keep|delete
                    |change|name|rename|label)\b) [\w'./-]+[ ]){{0,3}}
        {_CREDENTIAL} (?:[ ](?:for|to|of)(?:[ ][\w'./-]+){{1,4}})? [?:.]?\Z"""
# A question about what to do is a decision, whatever it is about.
_DECISION = r"(?i)(?:should|shall|do|does|did|has|have|is|are|was) "


def holds_secret(text: str) -> bool:
    return any(each.is_sure for each in detector.find(detector.visible(text)))


def without_secrets(text: str) -> str:
    """Masks just what would be refused, for text that cannot be, such as a blocked card's reason."""
    return mask(text, only_sure=True)


def asks_for_credential(question: str) -> bool:
    words = unicodedata.normalize("NFKC", detector.visible(question)).replace("’", "'").split()
    sentences = re.split(r"(?<=[.?!]) ", " ".join(words))
    return any(re.search(_ASKING, each) and not re.match(_DECISION, each) for each in sentences)
