"""Fetches the lint corpus into build/lint/."""

from corpora.lint_corpus import packages
from corpora.lint_corpus.manifest import manifest
from corpora.lint_corpus.wheels import unpack
from corpora.packages import SPLITS


def main() -> None:
    for package in manifest().values():
        if package.use == "code":
            unpack(package.name, package.version, packages.root(package.name))
    packages.store_selection()
    for split in SPLITS:
        chosen = packages.selection(split).values()
        lines = sum(sum(files.values()) for files in chosen)
        print(f"{split}: {len(chosen)} packages, {sum(map(len, chosen)):,} files, {lines:,} lines")


if __name__ == "__main__":
    main()
