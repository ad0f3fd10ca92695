"""The three signals, fused into one ranking."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.packs.agent_plugins.routing.keywords import Keywords
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.vault import Vault, key_of
from lintwell.packs.agent_plugins.routing.words import Lexicon, first_of

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.routing.embeddings import Embeddings

THRESHOLDS = {"strict": 0.6, "balanced": 0.45, "chatty": 0.35}
_WEIGHTS = {"semantic": 0.5, "keywords": 0.3, "graph": 0.2}
_UNRELATED, _SAME = -0.3, 0.7
"""The cosines that count as 0 and as 1, so that one set of thresholds suits both signals."""
_SAME_TASK = 0.2
_LEAST = {"keywords": 0.15, "semantic": 0.45}
"""Below these, a signal is only chance."""


class Signal(NamedTuple):
    score: float
    reason: str


class Match(NamedTuple):
    target: Target
    score: float
    signals: Mapping[str, Signal]
    standing: float
    """What the threshold goes by. The graph can lift a match over it, but not push one under."""


class Router:
    def __init__(
        self,
        targets: Sequence[Target],
        catalogue: Catalogue,
        synonyms: Sequence[str] = (),
        vault: Vault | None = None,
        embeddings: "Embeddings | None" = None,
    ) -> None:
        self.targets = targets
        self._table = catalogue.table("data/routing")
        self._keywords = Keywords(targets, Lexicon(catalogue, synonyms))
        self._vault = vault
        self._embeddings = embeddings

    def rank(self, prompt: str, threshold: float) -> list[Match]:
        layers = {"keywords": list(self._by_keywords(prompt))}
        if self._embeddings:
            layers["semantic"] = list(self._by_meaning(prompt, self._embeddings))
        # A vault that does not know the subject has no say, or it would lower every score.
        linked = list(self._by_graph(prompt, self._vault)) if self._vault else []
        if any(signal.score for signal in linked):
            layers["graph"] = linked
        matches = (
            _fused(target, {name: signals[number] for name, signals in layers.items()})
            for number, target in enumerate(self.targets)
        )
        fitting = (match for match in matches if match.standing and match.standing >= threshold)
        return sorted(fitting, key=lambda m: (-m.score, m.target.name, m.target.path))

    def category(self, target: Target) -> str:
        kinds = self._table["categories"]
        return first_of(kinds, target.name) or first_of(kinds, target.description) or "utility"

    def _by_keywords(self, prompt: str) -> Iterator[Signal]:
        fits = self._keywords.fits(prompt)
        for fit in map(fits.get, range(len(self.targets))):
            yield Signal(fit.score, ", ".join(fit.words)) if fit else Signal(0, "")

    def _by_meaning(self, prompt: str, embeddings: "Embeddings") -> Iterator[Signal]:
        texts = [f"{target.name}: {target.description}" for target in self.targets]
        for cosine in embeddings.cosines(prompt, texts):
            score = min(max((cosine - _UNRELATED) / (_SAME - _UNRELATED), 0), 1)
            yield Signal(score, f"cosine {cosine:.2f}")

    def _by_graph(self, prompt: str, vault: Vault) -> Iterator[Signal]:
        near, task = vault.nearness(prompt), first_of(self._table["task-types"], prompt)
        for target in self.targets:
            if found := near.get(key_of(target.name)):
                score = found.score + _SAME_TASK * (self.category(target) == task)
                yield Signal(min(score, 1), f"linked from [[{found.start}]]")
            else:
                yield Signal(0, "")


def _fused(target: Target, signals: Mapping[str, Signal]) -> Match:
    """The weighted mean of the layers that are on. The graph never qualifies a target alone."""
    own = {name: signal for name, signal in signals.items() if name != "graph"}
    is_graph_alone = own != signals and all(own[name].score < _LEAST[name] for name in own)
    standing = 0 if is_graph_alone else max(_mean(signals), _mean(own))
    return Match(target, _mean(signals), signals, standing)


def _mean(signals: Mapping[str, Signal]) -> float:
    weighed = sum(_WEIGHTS[name] * signal.score for name, signal in signals.items())
    return round(weighed / sum(map(_WEIGHTS.__getitem__, signals)), 6)
