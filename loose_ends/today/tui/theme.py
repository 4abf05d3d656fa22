"""The styles that the views name, as prompt_toolkit writes them."""

import os

# The terminal's own colours, and greys that show on light and dark alike.
_STYLES = {
    "bold": "bold", "dim": "#8a8a8a", "accent": "ansicyan", "border": "#8a8a8a", "heading": "bold ansicyan",
    "red": "ansired", "green": "ansigreen", "yellow": "ansiyellow", "good": "ansigreen", "bad": "ansired",
    "code": "ansimagenta", "link": "underline", "key": "bold ansicyan", "owner": "ansimagenta",
    "gone": "strike", "brand": "bold reverse ansicyan", "tab": "bold underline",
    "needs_you": "ansiyellow", "finished": "ansigreen", "at_risk": "ansired", "pick_up": "ansicyan",
    "selected": "bg:#005f87 #ffffff", "selected-bold": "bold", "selected-gone": "strike",
    "selected-dim": "#d0d0d0", "selected-accent": "#87ffff",
    "button": "bg:#444444 #eeeeee", "button-key": "bold #87d7ff", "pressed": "bold reverse",
}  # fmt: skip
_WITHOUT_COLOUR = {"selected": "reverse", "button": "underline"}


def styles() -> dict[str, str]:
    if not os.environ.get("NO_COLOR"):
        return _STYLES
    emphases = ("bold", "underline", "reverse", "strike")
    plain = {
        name: " ".join(word for word in style.split() if word in emphases) for name, style in _STYLES.items()
    }
    return plain | _WITHOUT_COLOUR
