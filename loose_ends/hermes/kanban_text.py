"""A kanban card's own words, made safe to show."""

from ..core.details import Block, Comment, CommentsBlock
from ..core.secrets import mask
from ..core.text import clip, one_line, plain
from . import kanban
from .kanban import Board

MAX_COMMENTS = 5
MAX_TEXT = 8000


def safe(text: str) -> str:
    return clip(plain(mask(text)).strip(), MAX_TEXT)


def comments(board: Board, card_id: str) -> list[Block]:
    latest = kanban.latest_comments(board, card_id, MAX_COMMENTS)
    listed = [Comment(one_line(author, 64), at, safe(text)) for author, at, text in latest]
    return [CommentsBlock("Latest comments", listed)] if listed else []
