#!/usr/bin/env python3
"""Find the blocks in which two backups differ."""
import typing as t
import zlib


class Digest:
    older_half: t.Optional["Digest"] = None
    newer_half: t.Optional["Digest"] = None

    def __init__(self, blocks: t.Sequence[bytes], offset: int = 0) -> None:
        self.offset = offset
        if len(blocks) == 1:
            self.checksum = zlib.crc32(blocks[0])
            return
        middle = len(blocks) // 2
        self.older_half = Digest(blocks[:middle], offset)
        self.newer_half = Digest(blocks[middle:], offset + middle)
        self.checksum = zlib.crc32(b"%d:%d" % (self.older_half.checksum, self.newer_half.checksum))


def changed(ours: Digest, theirs: Digest) -> t.List[int]:
    if ours.checksum == theirs.checksum:
        return []
    if ours.older_half is None:
        return [ours.offset]
    return changed(ours.older_half, theirs.older_half) + changed(ours.newer_half, theirs.newer_half)


def main() -> None:
    monday = [b"block %d" % n for n in range(8)]
    tuesday = list(monday)
    tuesday[2] = tuesday[7] = b"edited"
    local, remote = Digest(monday), Digest(tuesday)
    print(changed(local, remote))


if __name__ == "__main__":
    main()
