"""Many tables on Eastwind, as people use it, beside another release in the same run.

    python -m benchmarks.load [--tables 300] [--mix usual] [--release PYTHON]

`docs/benchmarks.md` describes the tables. It starts the servers on loopback, and stops them.
"""

import argparse
import resource
import statistics
import sys

import uvloop

from benchmarks.load import clients
from benchmarks.load.measuring import MIXES, measure


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in (("tables", 300), ("runs", 3), ("seconds", 10), ("servers", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--mix", choices=MIXES, default="usual")
    parser.add_argument("--think", type=float, default=1.5, help="Seconds for a person's discard.")
    parser.add_argument("--warm-up", type=int, default=60, help="Most discards before measuring.")
    parser.add_argument("--release", help="The Python of an environment with another release.")
    for name in ("db", "bus"):
        parser.add_argument(f"--{name}", help="As for `eastwind serve`. Its games stay there.")
    asked = parser.parse_args()
    if asked.release and asked.db:
        parser.error("Two releases cannot share a database, so --release is for SQLite alone.")
    return asked


def main():
    asked = read_arguments()
    clients.MOVE_SECONDS, clients.MOST_WARM_UP = asked.think, asked.warm_up
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    medians = []
    for name, python in (("This Eastwind", sys.executable), ("The release", asked.release)):
        if python:
            print(f"{name}, {asked.tables} tables", flush=True)
            runs = uvloop.run(measure(python, asked))
            shared = [key for key in runs[0] if all(key in run for run in runs)]
            medians.append({key: statistics.median(run[key] for run in runs) for key in shared})
    print("Medians")
    ours, *others = medians
    for key, value in ours.items():
        beside = (
            f"; release {it[key]:.2f}, ratio {value / it[key]:.2f}" for it in others if key in it
        )
        print(f"  {value:8.2f} {key}{''.join(beside)}")


if __name__ == "__main__":
    main()
