"""Print where a cold check of the current folder spends its CPU time and its peak memory.

    python benchmarks/time_shares.py [COMMAND [ARGUMENT ...]]

It runs lintwell in this process, on one core and with no cache, and samples the stack. A view
counts for the rule that asks for it first.
"""

import contextlib
import io
import resource
import signal
import sys
import time
from collections import Counter

from lintwell.cli.main import command

INTERVAL_SECONDS = 0.002
SMALLEST_SHARE = 0.01
PART_BY_FUNCTION = {
    "_find_and_load": "imports",
    "encode": "encoding facts and freeing the tree",
    "Cache.flush": "cache writes",
    "read_markdown": "reading documents",
}


def part_of(frame):
    """Name the reader, the rule or the stage that a stack is in."""
    module, stage = "", "other"
    while frame:
        function = frame.f_code.co_qualname
        if function in PART_BY_FUNCTION:
            return PART_BY_FUNCTION[function]
        if function == "read_module":
            return f"reader {module.partition('.readers.')[2].partition('.')[0] or 'other'}"
        if function == "Analysis._run_rule":
            return f"rule {frame.f_locals['rule'].name}"
        module = frame.f_globals.get("__name__", "")
        if module.startswith("lintwell.report."):
            stage = "the report"
        frame = frame.f_back
    return stage


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


class Sampler:
    def __init__(self):
        self.seconds, self.megabytes = Counter(), Counter({"starting Python": peak_megabytes()})
        self._time, self._peak = time.process_time(), peak_megabytes()

    def sample(self, _, frame):
        """Charge all that was used since the last sample: no signal interrupts a call into C."""
        now, peak, part = time.process_time(), peak_megabytes(), part_of(frame)
        self.seconds[part] += now - self._time
        self.megabytes[part] += peak - self._peak
        self._time, self._peak = time.process_time(), peak
        signal.setitimer(signal.ITIMER_PROF, INTERVAL_SECONDS)

    def print_table(self):
        seconds, megabytes = self.seconds.total(), self.megabytes.total()
        print(f"| Part | Of {seconds:.1f} s | Of {megabytes:.0f} MB |\n|---|---|---|")
        for part in sorted(self.megabytes, key=lambda part: -self.seconds[part]):
            of_time, of_memory = self.seconds[part] / seconds, self.megabytes[part] / megabytes
            if max(of_time, of_memory) >= SMALLEST_SHARE:
                print(f"| {part} | {of_time:.1%} | {of_memory:.1%} |")


def main():
    sys.argv[1:] = [*(sys.argv[1:] or ["check"]), "--no-cache", "--jobs", "1"]
    sampler = Sampler()
    signal.signal(signal.SIGPROF, sampler.sample)
    signal.setitimer(signal.ITIMER_PROF, INTERVAL_SECONDS)
    with contextlib.redirect_stdout(io.TextIOWrapper(io.BytesIO())):
        command()
    signal.signal(signal.SIGPROF, signal.SIG_IGN)
    sampler.print_table()


if __name__ == "__main__":
    main()
