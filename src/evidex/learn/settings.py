"""The choices in training a tagger."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from evidex.core.errors import EvidexError

if TYPE_CHECKING:
    from evidex.learn.clusters import Clusters
    from evidex.tagger.model import Tagger, Vectors


@dataclass(frozen=True, kw_only=True)
class Settings:
    two_step: bool = False
    """First find spans, then give each any number of types."""
    start: "Tagger | None" = None
    """A tagger to go on from. It fixes the form, and its types and features stay."""
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Word lists by name. An entry may have several words."""
    clusters: "Clusters | None" = None
    lemmas: bool = False
    columns: Sequence[str] = ()
    """Columns of the corpus, such as part of speech. The text to be tagged should bring them too."""
    vectors: "Vectors | None" = None
    """Dense features. Whoever runs the tagger must give it the same."""
    accurate: bool | str = False
    """Read the text with a neural encoder too: the default one, or the one of this name on the model hub."""
    epochs: int | None = None
    """By default from 6 for a large corpus to 30 for a small one."""
    seed: int = 0
    max_megabytes: float = 10.0
    card: Mapping[str, Any] = field(default_factory=dict)
    """Further entries for the model's card, such as sources and licences."""

    def __post_init__(self) -> None:
        if self.epochs is not None and self.epochs < 1:
            raise EvidexError(f"Cannot train for {self.epochs} epochs", "Give 1 or more")
        if self.seed < 0:
            raise EvidexError(f"A seed of {self.seed} cannot be", "Give 0 or more")
        if not self.max_megabytes >= 0.1:
            raise EvidexError(f"No model fits in {self.max_megabytes} MB", "Allow at least 0.1")
        if self.max_megabytes == float("inf"):
            raise EvidexError("A model's size needs a limit", "Give a large number, such as 1000")
        if self.accurate and self.vectors:
            raise EvidexError("A tagger takes dense features from one source", "Leave out `accurate` or `vectors`")
        if self.accurate and self.start and not self.start.reader:
            raise EvidexError("The tagger to go on from has no encoder", "Leave out --accurate, or start afresh")
        if self.start and self.two_step and not self.start.heads.classifier:
            raise EvidexError("A joint tagger cannot go on as a two-step one", "Leave out --two-step, or start afresh")
