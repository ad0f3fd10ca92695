"""Ranks skills, commands, agents and MCP servers (targets) for a prompt, by up to three signals.

The signals are shared keywords, closeness of meaning, and the graph of links in a vault of notes.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from lintwell.core.catalogue import Catalogue
from lintwell.packs.agent_plugins.routing.indexing import build_lexicon, term_strengths
from lintwell.packs.agent_plugins.routing.keywords import KeywordIndex, strongest_words
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.vault import Vault, note_key
from lintwell.packs.agent_plugins.routing.words import classify

if TYPE_CHECKING:
    from lintwell.packs.agent_plugins.routing.embeddings import Embeddings

THRESHOLDS = {"strict": 0.6, "balanced": 0.45, "chatty": 0.35}
_SIGNAL_WEIGHTS = {"semantic": 0.5, "keywords": 0.3, "graph": 0.2}
_COSINE_MIN, _COSINE_MAX = -0.3, 0.7
"""The cosines that count as 0 and as 1, so that one set of thresholds suits both signals."""
_SAME_CATEGORY_BONUS = 0.2
_NOISE_FLOORS = {"keywords": 0.15, "semantic": 0.45}


class Signal(NamedTuple):
    score: float
    reason: str


class Match(NamedTuple):
    target: Target
    score: float
    signals: Mapping[str, Signal]
    qualifying_score: float
    """The score to compare with the threshold. The graph can raise it, but never lowers it."""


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
        self.lexicon = build_lexicon(catalogue, synonyms)
        self.strengths = strengths = term_strengths(targets, self.lexicon)
        self.uses_only_keywords = not vault and not embeddings
        self._keywords = KeywordIndex(lambda t: strengths.get(t, {}), len(targets), self.lexicon)
        self._vault = vault
        self._embeddings = embeddings

    def rank(self, prompt: str, threshold: float) -> list[Match]:
        signals = {"keywords": list(self._keyword_signals(prompt))}
        if self._embeddings:
            signals["semantic"] = list(self._semantic_signals(prompt, self._embeddings))
        # A vault that knows nothing of the subject is left out, or it would lower every score.
        linked = list(self._graph_signals(prompt, self._vault)) if self._vault else []
        if any(signal.score for signal in linked):
            signals["graph"] = linked
        matches = []
        for index, target in enumerate(self.targets):
            match = _combine_signals(target, {name: signals[name][index] for name in signals})
            if match.qualifying_score and match.qualifying_score >= threshold:
                matches.append(match)
        return sorted(matches, key=lambda m: (-m.score, m.target.name, m.target.path))

    def _keyword_signals(self, prompt: str) -> Iterator[Signal]:
        scores = self._keywords.scores(prompt)
        for index in range(len(self.targets)):
            score, evidence = scores.get(index, (0, {}))
            yield Signal(score, ", ".join(strongest_words(evidence)))

    def _semantic_signals(self, prompt: str, embeddings: "Embeddings") -> Iterator[Signal]:
        texts = [f"{target.name}: {target.description}" for target in self.targets]
        for cosine in embeddings.cosines(prompt, texts):
            score = min(max((cosine - _COSINE_MIN) / (_COSINE_MAX - _COSINE_MIN), 0), 1)
            yield Signal(score, f"cosine {cosine:.2f}")

    def _graph_signals(self, prompt: str, vault: Vault) -> Iterator[Signal]:
        nearby, task_type = vault.nearby_notes(prompt), classify(self._table["task-types"], prompt)
        for target in self.targets:
            if note := nearby.get(note_key(target.name)):
                bonus = _SAME_CATEGORY_BONUS if target.category(self._table) == task_type else 0
                yield Signal(min(note.score + bonus, 1), f"linked from [[{note.source_note}]]")
            else:
                yield Signal(0, "")


def _combine_signals(target: Target, signals: Mapping[str, Signal]) -> Match:
    score = _weighted_mean(signals)
    direct = {name: signal for name, signal in signals.items() if name != "graph"}
    if "graph" in signals and all(direct[name].score < _NOISE_FLOORS[name] for name in direct):
        return Match(target, score, signals, 0)  # The graph alone never qualifies a target.
    return Match(target, score, signals, max(score, _weighted_mean(direct)))


def _weighted_mean(signals: Mapping[str, Signal]) -> float:
    total = sum(_SIGNAL_WEIGHTS[name] * signal.score for name, signal in signals.items())
    return round(total / sum(_SIGNAL_WEIGHTS[name] for name in signals), 6)
