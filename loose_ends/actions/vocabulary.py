"""Tells whether typed words could be a command, or several. Such words are never an answer or a note."""

import re
import unicodedata
from collections.abc import Container
from difflib import SequenceMatcher

QUOTES = "\"'“”„‟‘’‚«»「」"
# With the look-alikes that our own replies have in place of markup.
_STRAIGHT = str.maketrans("“”„‟‘’‚`_–—∗⟦⟧‹›∶", "\"\"\"\"'''' --*[]<>:")
# Whatever follows, a sentence that starts with one of these could be a command.
ROW_VERBS = ("show", "done", "dismiss", "snooze", "wake", "undo", "answer")
_TAKE_TEXT = ("remind", "request changes", "request change", "reassign", "commit", "add remote", "send back")
# These start ordinary answers too, so they count only where no other kind of word stands with them.
COMMAND_WORDS = frozenset(
    {*ROW_VERBS, *" ".join(_TAKE_TEXT).split()}
    | {"help", "more", "list", "today", "snoozed", "open", "reopen", "close", "hide", "later", "cancel"}
    | {"detail", "details", "info", "status", "read", "view", "dismissed", "le"}
    | {"complete", "log", "logs", "comments", "tell", "x", "s", "e", "z"}
    | {"approve", "reject", "merge", "squash", "tidy", "push", "abort", "continue", "skip", "pop", "drop"}
    | {"delete", "remove", "ignore", "branch", "clear", "run", "pause", "retry", "restore"}
)
POLITE = frozenset({"please", "pls", "plz", "thanks", "thx", "now", "me"})
_LEADING = POLITE | {
    "ok", "okay", "oh", "just", "can", "could", "you", "and", "then", "also", "mark", "as", "it", "oops",
    "sorry", "actually", "hmm", "lets", "let", "yeah", "already",
}  # fmt: skip
# In a short text, these are ours wherever they stand.
_UNMISTAKABLE, _SHORT_WORDS = frozenset({"undo", "dismiss", "snooze", "unsnooze", "postpone"}), 8
_FILLERS = _LEADING | {
    "this", "that", "them", "these", "those", "all", "both", "one", "the", "row", "rows", "too", "again",
    "card", "pin", "wait", "to", "for", "until", "tomorrow", "yes", "no", "y", "n", "or", "finished",
}  # fmt: skip
# One letter from a verb, and far more often meant.
_NO_SLIPS = ("none", "dont", "zone", "gone", "slow", "fake", "take", "make")
_NUMBER = re.compile(r"\d+[mhdw]?")
_AMOUNT = re.compile(r"[$€£¥₹] ?\d[\d.,]*|\d[\d.,]{0,20} ?[%$€£¥₹]")
_OUR_COMMAND = re.compile(r"(?<![\w/.~])[/!](le|loose[ -]ends|corkboard)(?![\w/.-])")
# Where a second command could name its row: at the start of a clause, or beside one of our verbs.
_VERB = rf"\b(?:{'|'.join(ROW_VERBS)}|merge|approve|close|reopen)\b"
_ROW_NAMED = re.compile(
    rf"(?i)(?:^|[\n,;&]|[.!?] |\b(?:and|then)\b|{_VERB}(?: row)?) {{0,9}}#?(\d{{1,9}})(?=\s|[:,.)!]\s|[.!]?$)"
    r"(?! (?:[ap]m|o'clock|(?:second|minute|hour|day|week|month|year|time)s?)\b)"
    rf"|(?<![\w.])(\d{{1,9}}) {_VERB}"
)
# After a row's number, these only ask to see it.
_ASKING = frozenset({"please", "pls", "plz", "thanks", "thx", "it", "what", "huh"})


def folded(text: str) -> str:
    """Folds the case, and takes out what a phone's keyboard adds and what Hermes makes of a long dash."""
    straight = re.sub("-+", "-", unicodedata.normalize("NFKC", text).translate(_STRAIGHT).casefold())
    # The point of “.5” is no full stop.
    return re.sub(r"(?<![\w.])\.(?=\d)", "0.", " ".join(straight.split())).strip(f"{QUOTES}.。!★ ")


def words_of(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text).replace("let's", "lets"))


def could_be_command(typed: str, rows: Container[int], is_note: bool = False) -> bool:
    """Says whether the words could be meant as a command.

    `rows` has the other rows' numbers. A note follows an option, so “yes, drop them” is no command.
    """
    words = words_of(typed)
    if not words:
        # A thumbs-up is an answer, and a question mark is not.
        return not any(unicodedata.category(each) == "So" for each in typed)
    if _OUR_COMMAND.search(folded(typed)) or _names_a_row(typed, rows):
        return True
    if not is_note and len(words) <= _SHORT_WORDS and _UNMISTAKABLE.intersection(words):
        return True
    return is_only_command_words(typed, is_note) or any(
        _starts_command(line, is_note) for line in typed.split("\n")
    )


def has_second_command(typed: str) -> bool:
    """Says whether one of our slash commands starts a later line, or goes on with a row's number."""
    later_lines = map(folded, typed.split("\n")[1:])
    return any(map(_OUR_COMMAND.match, later_lines)) or bool(re.search(r"(?:^| )/le ?#?\d", folded(typed)))


def is_only_command_words(typed: str, is_note: bool = False) -> bool:
    """Says whether the text holds nothing but command words, their misspellings, numbers and filler."""
    # No command takes a sum or a share.
    words = words_of(_AMOUNT.sub("amount", typed))
    if not is_note and words and (set(words) <= _ASKING or "".join(words) in COMMAND_WORDS):
        return True
    meant = [word for word in words if word not in _FILLERS]
    if {"hide", "later"} & set(meant):
        meant = [word for word in meant if word.removesuffix("s") not in ("a", "hour", "day", "week")]
    if not is_note and len(words) == 2 and re.fullmatch(r"\d+[hdw]", words[1]):
        return True
    commands = ROW_VERBS if is_note and not any(map(str.isdigit, meant)) else COMMAND_WORDS
    return bool(meant) and all(
        word in commands or _NUMBER.fullmatch(word) or _slip_for(word, loosely=not is_note) for word in meant
    )


def _starts_command(line: str, is_note: bool) -> bool:
    words = words_of(line)
    while words and words[0] in _LEADING:
        del words[0]
    if not words:
        return False
    # A short word is one letter from many: "make" is no slip for "wake".
    if words[0] in ROW_VERBS or len(_slip_for(words[0]) or "") > 4:
        return True
    has_subject = words[0] in COMMAND_WORDS and re.match(r"\s*\w+[:/]\S", line)
    return not is_note and bool(
        has_subject or f"{' '.join(words)} ".startswith(tuple(f"{each} " for each in _TAKE_TEXT))
    )


def _names_a_row(typed: str, rows: Container[int]) -> bool:
    found = _ROW_NAMED.finditer(re.sub(r"[^\S\n]", " ", unicodedata.normalize("NFKC", typed)))
    return any(int(each[1] or each[2]) in rows for each in found)


def _slip_for(word: str, loosely: bool = False) -> str | None:
    """Finds the verb that the word misspells. `loosely` also takes what a phone's keyboard makes of one."""
    for verb in () if word in _NO_SLIPS else (*ROW_VERBS, "help", "merge"):
        likeness = SequenceMatcher(None, word[:20], verb).ratio()
        is_near = sorted(word) == sorted(verb) or likeness >= 0.8 or (len(verb) > 5 and word[:5] == verb[:5])
        if word[0] == verb[0] and is_near:
            return verb
        if loosely and len(word) == len(verb):
            wrong = sum(ours != theirs for ours, theirs in zip(verb, word, strict=True))
            if wrong <= (2 if len(verb) > 5 and word[0] == verb[0] else 1):
                return verb
    return None
