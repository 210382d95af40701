"""Write out the damaged mutants at one place, and print the command that runs each.

python -m corpora.mutants pyllist dllist.py:146
"""

import argparse
import os
import shutil

from corpora.labels import workloads
from corpora.mutants.catalogue import mutants
from corpora.mutants.trial import FOLDER, trial
from corpora.packages import SPLITS


def main() -> None:
    by_package = {w.package.name: w for split in SPLITS for w in workloads(split)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", choices=by_package, metavar="PACKAGE")
    parser.add_argument("place", metavar="FILE:LINE")
    options = parser.parse_args()
    workload = by_package[options.package]
    package = workload.package
    sources = " ".join(f"--source {module}" for module in package.modules)
    for number, mutant in enumerate(mutants(workload)):
        edit = mutant.edit
        if mutant.outcome == "damaged" and f"{mutant.file}:{edit.line}".endswith(options.place):
            kept = FOLDER / f"{package.name}-{number}"
            shutil.rmtree(kept, ignore_errors=True)
            with trial(package, (mutant.file, edit)) as changed:
                shutil.copytree(changed.folder, kept, symlinks=True)
            print(f"# {edit.operator} {edit.text!r}: {mutant.damage} after {mutant.call}")
            path = f"{kept}{os.pathsep}{package.root}"
            print(f"MUTANT_CPU_SECONDS=3 PYTHONPATH={path} heapgnn run {sources} {workload.path}")


if __name__ == "__main__":
    main()
