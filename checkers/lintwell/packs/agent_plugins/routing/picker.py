"""`lintwell route --interactive`: a person confirms or replaces each step of a loadout."""

from lintwell.core.model.wording import chain_text
from lintwell.packs.agent_plugins.routing.collection import Collection
from lintwell.packs.agent_plugins.routing.loadout import Loadout, Step
from lintwell.packs.agent_plugins.routing.output import as_data
from lintwell.packs.agent_plugins.routing.targets import Target
from lintwell.packs.agent_plugins.routing.terminal import Terminal

_ALTERNATIVE_COUNT = 2
_LABEL_LENGTH = 72


class Picker:
    def __init__(self, prompt: str, collection: Collection, terminal: Terminal) -> None:
        self._prompt = prompt
        self._collection = collection
        self._terminal = terminal
        self._ranked = [match.target for match in collection.router.rank(prompt, 0)]

    def choose(self, recommended: Loadout) -> Loadout:
        states = [recommended]  # The loadout as it was when each step was reached.
        while len(states) <= len(states[-1].steps):
            loadout, index = states[-1], len(states) - 1
            target = self._ask(loadout, index)
            if target is None:
                states.pop()
                if not states:
                    raise KeyboardInterrupt
            elif not self._collection.owners.owner_of(target):
                states.append(self._with_step(loadout, index, target))
            elif owned := self._offer_flow(target, loadout):
                return owned
        return states[-1]

    def _ask(self, loadout: Loadout, index: int) -> Target | None:
        step = loadout.steps[index]
        # An owner's flow is taken or left as a whole, so its other steps are no alternative.
        spares = [t for t in (*step.alternatives, *self._ranked) if t not in loadout.targets]
        alternatives = list({id(target): target for target in spares}.values())
        options: list[tuple[str, Target | None]] = [
            (_label(step.target, " (recommended)"), step.target)
        ]
        options += [(_label(target), target) for target in alternatives[:_ALTERNATIVE_COUNT]]
        options.append(("Back" if index else "Back (quit)", None))
        question = f"Step {index + 1} of {len(loadout.steps)}, {step.category}:"
        return self._terminal.select(question, options)

    def _with_step(self, loadout: Loadout, index: int, target: Target) -> Loadout:
        if target is loadout.steps[index].target:
            return loadout
        if loadout.owner:  # Leaving an owner's flow leaves all of it.
            others = self._collection.route(self._prompt, target)[1].steps
            steps = sorted(others, key=lambda step: step.target is not target)
            return Loadout(loadout.complexity, steps)
        steps = list(loadout.steps)
        steps[index] = self._step(target)
        return loadout._replace(steps=steps)

    def _offer_flow(self, target: Target, loadout: Loadout) -> Loadout | None:
        """Return a loadout of the target's owner alone, or None to go back."""
        owner, flow = self._collection.owners.owner_of(target), self._collection.flow_of(target)
        options: list[tuple[str, list[Target]]] = []
        if flow and flow != [target]:
            names = [as_data(step.name) for step in flow]
            options.append((f"Use its whole flow: {chain_text(names)}", flow))
        options += [(f"Use only {as_data(target.name)}", [target]), ("Back", [])]
        question = (
            f"{as_data(target.name)} belongs to {as_data(owner.name if owner else '')}, "
            "whose skills are not mixed with others."
        )
        if not (targets := self._terminal.select(question, options)):
            return None
        return Loadout(loadout.complexity, list(map(self._step, targets)), owner)

    def _step(self, target: Target) -> Step:
        return Step(target, self._collection.category(target), ())


def _label(target: Target, note: str = "") -> str:
    label = f"{as_data(target.full_name)}{note}"
    return as_data(f"{label}: {target.description}", _LABEL_LENGTH) if target.description else label
