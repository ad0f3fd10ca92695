"""A digest of a module's steps that stays the same when an edit only moves them to other lines."""

from lintwell.core.project.cache_folder import short_hash
from lintwell.packs.python.steps import Block, Branch, Program, StepsDigest, Try, inner_blocks


def read_steps_digest(program: Program) -> StepsDigest:
    """Hash the steps with each line's rank for its number: a replay only compares lines."""
    blocks = [program.body, *program.functions.values()]
    blocks += [*program.lazy.values(), *program.ready.values()]
    lines, steps = [int(line) for line in program.functions], []
    for block in blocks:
        steps.append(_without_lines(block, lines))
    rank_of = {line: rank for rank, line in enumerate(sorted(set(lines)))}
    ranks = [rank_of[line] for line in lines]
    block_names = [*program.lazy], [*program.ready]
    other_fields = program._replace(body=(), functions={}, lazy={}, ready={})
    return StepsDigest(short_hash(repr([steps, ranks, block_names, other_fields])))


def _without_lines(block: Block, lines: list[int]) -> list[object]:
    """Return the steps without their lines, and append those to `lines`."""
    steps: list[object] = []
    for step in block:
        lines.append(step.line)
        if isinstance(step, Branch | Try):
            inner = [_without_lines(part, lines) for part in inner_blocks(step)]
            steps.append((_conditions(step), inner, step.tag))
        else:
            steps.append(step[1:])
    return steps


def _conditions(step: Branch | Try) -> list[object]:
    if isinstance(step, Branch):
        return [(arm.true_on, arm.false_on) for arm in step.arms]
    return [handler.errors for handler in step.handlers]
