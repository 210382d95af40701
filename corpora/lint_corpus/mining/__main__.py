"""Prints candidate fixes: a row for fixes.csv, then the function's diff to judge it by."""

import argparse
import csv
import difflib
import sys
from itertools import pairwise

from corpora.lint_corpus.manifest import manifest
from corpora.lint_corpus.mining.candidates import candidates
from corpora.lint_corpus.mining.history import read, sample


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", nargs="+", choices=manifest(), metavar="PACKAGE")
    parser.add_argument("--releases", type=int, default=10, help="how many to sample")
    options = parser.parse_args()
    if options.releases < 2:
        parser.error("it takes at least two releases to compare")
    rows = csv.writer(sys.stdout, lineterminator="\n")
    for name in options.packages:
        history = (read(name, version) for version in sample(manifest()[name], options.releases))
        for old, new in pairwise(history):
            for found in candidates(old, new):
                site = found.site
                place = name, old.version, found.path, site.line, site.column
                rows.writerow([*place, site.code, site.wrong, site.right])
                diff = difflib.unified_diff(found.old.source, found.new.source, lineterm="")
                print(found.note, *list(diff)[2:], "", sep="\n")


if __name__ == "__main__":
    main()
