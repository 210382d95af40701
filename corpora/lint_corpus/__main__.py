"""Fetches the lint corpus into build/lint/."""

from corpora.lint_corpus import fixes, packages
from corpora.lint_corpus.manifest import manifest
from corpora.lint_corpus.wheels import unpack
from corpora.packages import SPLITS


def main() -> None:
    for package in manifest().values():
        if package.use == "code":
            unpack(package.name, package.version, packages.root(package.name))
    for row in fixes.labels():
        release = row["package"], row["version"]
        unpack(*release, fixes.release_folder(*release), tests=False)
    packages.store_selection()
    for split in SPLITS:
        chosen = packages.selection(split).values()
        lines = sum(sum(files.values()) for files in chosen)
        files, bugs = sum(map(len, chosen)), len(fixes.real_bugs(split))
        print(f"{split}: {len(chosen)} packages, {files:,} files, {lines:,} lines, {bugs} bugs")


if __name__ == "__main__":
    main()
