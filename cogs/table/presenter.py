"""What a game's folder in `cogs/` provides: its screens, and the meaning of its controls."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from cogs.ui.screen import Block, Button, Field, Form, Picture
from cogs.ui.text import escaped
from cogs.ui.words import Locales, Words, words_in
from engine.chance import Chance
from engine.game import A, Game, Options, V
from engine.table.model import Table

# What was picked in a menu or a form, by field. Untrusted, like the choice that comes with it.
Picks = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Sitter:
    # Safe in markdown. A computer's carries its mark.
    name: str
    # For labels, alt text and pictures. It may hold characters that our fonts lack.
    plain: str
    computer: bool = False
    # A few letters that tell them from everyone else at the table, for a narrow column.
    short: str = ""
    # Which of the named computers this is, for one that talks in character.
    persona: int | None = None

    @property
    def listed(self) -> str:
        """Safe in markdown, without a computer's mark: a line has one emoji at most."""
        return escaped(self.plain)


@dataclass(frozen=True)
class Scene(Generic[V]):
    """All that a screen is drawn from. It has a view and no state, so a screen cannot leak."""

    view: V
    words: Words
    sitters: tuple[Sitter, ...]
    # In the table's own language, which gives pawns their letters for everyone.
    table_words: Words | None = None
    # The reader's preferences that are on at this table.
    habits: frozenset[str] = frozenset()
    # While the view's `interlude` lasts: show how the last turn ended, not the next question.
    interlude: bool = False
    # While the view's `countdown` lasts: the race has not opened.
    counting_down: bool = False
    # A hint is shown above the hand, which may make room for it.
    hinted: bool = False


@dataclass(frozen=True)
class Board:
    """A game's part of the table. Who is awaited, or who won, goes between its two halves."""

    body: Sequence[Block]
    controls: Sequence[Block] = ()


@dataclass(frozen=True)
class Secret:
    """Something that one seat has learnt, as a DM tells it."""

    turn: int
    # Markdown that is still true a week later.
    text: str
    picture: Picture | None = None
    button: Button | None = None


@dataclass(frozen=True, kw_only=True)
class Watching(Generic[V]):
    """What a game gives someone without a seat. Each function gets the public view."""

    hand: Callable[[Scene[V]], Sequence[Block]]
    # What a page control opens for them. Raises Refusal("not-seated") for a player's page.
    page: Callable[[Scene[V], str], Sequence[Block]]
    # What their one guess answers, for a point each. At most four, the same all game long.
    questions: Callable[[Scene[V]], Sequence[Field]]
    # Once the game is over: the right values for each question, or None if it has none.
    solution: Callable[[V], Mapping[str, Collection[str]] | None]


@dataclass(frozen=True, kw_only=True)
class Required(Generic[A, V]):
    """What every game provides."""

    game: Game[Any, A, V]
    locales: Locales
    emoji: str
    accent: int
    # The public table, given the first turn that its message covers.
    board: Callable[[Scene[V], int], Board]
    # What stays in the channel of one turn that has ended: a line or two, and perhaps a picture.
    record: Callable[[Scene[V], int], str | Sequence[Block]]
    hand: Callable[[Scene[V]], Sequence[Block]]
    # Each divider in the rules, or in the review, starts a page.
    rules: Callable[[Words, Options], Sequence[Block]]
    # Only called once the game is over, in a worker thread.
    review: Callable[[Scene[V]], Sequence[Block]]
    # The action that a move control stands for.
    action: Callable[[V, str, Picks], A]


@dataclass(frozen=True, kw_only=True)
class InTheLobby(Generic[V]):
    character_emoji: Mapping[str, str] = field(default_factory=dict)
    # Values of options that a live lobby offers in one tap, as `shortcut-<option>-<value>`.
    shortcuts: Sequence[tuple[str, str]] = ()
    # The value of an option with which this finished game offers a second kind of rematch, if any.
    # Its words are `rematch-<option>-<value>`, and the `.why` above it.
    other_rematch: Callable[[V], tuple[str, str] | None] = lambda view: None
    # A line under a live lobby's options, given those and how many are seated.
    lobby_note: Callable[[Words, Options, int], str] | None = None


@dataclass(frozen=True, kw_only=True)
class Pages(Generic[V]):
    """Private screens besides the hand."""

    # What a page control and a form control open. Only for someone seated.
    page: Callable[[Scene[V], str, Picks], Sequence[Block]] | None = None
    form: Callable[[Scene[V], str], Form] | None = None
    # False if the view's hand, pages and forms are sure to be quick, and so need no worker thread.
    may_be_slow: Callable[[V], bool] = lambda view: True
    # The page to show after the move with this choice, if not the hand.
    page_after: Callable[[str], str | None] = lambda choice: None
    # The game's own buttons behind Menu, for a seat or for the public.
    menu: Callable[[Scene[V]], Sequence[Button]] = lambda scene: ()


@dataclass(frozen=True, kw_only=True)
class InDirectMessages(Generic[V]):
    # What a DM asks of the view's seat, in plain text: "Ben asks you to show a card."
    alert: Callable[[Scene[V]], str] | None = None
    # The seat's secrets since the view's `news` had this value. Without it, a DM holds the hand.
    secrets: Callable[[Scene[V], int], Sequence[Secret]] | None = None
    # What happened on the table, for a DM to tell before its question or the result.
    catch_up: Callable[[Scene[V]], Sequence[Secret]] = lambda scene: ()


@dataclass(frozen=True, kw_only=True)
class ForWatchers(Generic[V]):
    # One turn of a replay, or the deal for 0. The scene is of the game abandoned as that turn
    # ended, so its secrets are out. Each divider starts a page. Without it, `record` is shown.
    replay: Callable[[Scene[V], int], Sequence[Block]] | None = None
    # A finished game in one picture. Without it, a podium is drawn.
    recap: Callable[[Scene[V]], Picture] | None = None
    watching: Watching[V] | None = None


@dataclass(frozen=True, kw_only=True)
class PlayingAlone(Generic[V]):
    # The one message of a game in a DM, from its seat's view, to the end. Without it, the board
    # goes above the hand.
    solo: Callable[[Scene[V]], Sequence[Block]] | None = None
    # For a seat that is awaited, alone with computers; called in a worker thread. A sentence on
    # what the expert would do and why; and a line on this step, or "" if it has come up before.
    hint: Callable[[Scene[V], Chance], str] | None = None
    tip: Callable[[Scene[V]], str] | None = None


@dataclass(frozen=True, kw_only=True)
class OwnNames:
    # The words of one table, given the game's own.
    table_words: Callable[[Words, Table], Words] = lambda words, table: words
    # What a command's options mean in those words.
    read_names: Callable[[Words, Picks], Picks] = lambda words, picks: picks


@dataclass(frozen=True, kw_only=True)
class Presenter(
    Required[A, V],
    InTheLobby[V],
    Pages[V],
    InDirectMessages[V],
    ForWatchers[V],
    PlayingAlone[V],
    OwnNames,
):
    """A game's screens, made with the fields of all these parts. Only the first is required.

    Each screen may use 3,000 characters and 30 components; the rest is the frame's.

    The functions that take a choice raise Refusal for one that makes no sense, or BadControl for
    one that no button could have sent. A KeyError or ValueError reads the same, but is logged.
    """

    def words(self, language: str) -> Words:
        return words_in(language, self.locales)

    def words_at(self, table: Table, language: str) -> Words:
        return self.table_words(self.words(language), table)


AnyPresenter = Presenter[Any, Any]
