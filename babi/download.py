"""Fetches the official bAbI archive (Weston et al., CC BY 3.0)."""

import hashlib
import io
import re
import tarfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from babi.errors import BabiError
from ggsnn.files import replacing

URL = "https://s3.amazonaws.com/text-datasets/babi_tasks_1-20_v1-2.tar.gz"
SHA256 = "84f5296ab9a1ad0dc9464e08c491d65cd08830fca3acae9ab86f75e0fb81573c"
MAX_BYTES = 32 * 2**20  # the archive has 11.7 MB
_WANTED = re.compile(r"(?:.*/)?(?:en/(qa\d+_[\w-]+\.txt)|(LICENSE\.txt))")


def download(folder: Path, url: str = URL, sha256: str = SHA256) -> Path:
    """Unpack the English 1k set and its licence into `folder`/en, and return that path.

    Nothing is written unless the checksum matches, and no file with other contents is replaced.
    """
    archive = _fetch(url)
    digest = hashlib.sha256(archive).hexdigest()
    if digest != sha256.lower():
        raise BabiError(f"wrong checksum for {url}: its SHA-256 is {digest}, not {sha256}")
    target = folder / "en"
    files = {target / name: content for name, content in _unpack(archive, url).items()}
    try:
        for path, content in files.items():
            if path.exists() and path.read_bytes() != content:
                raise BabiError(f"{path} differs from the archive's: move it or use another folder")
        target.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            with replacing(path) as scratch:
                scratch.write_bytes(content)
    except OSError as error:
        raise BabiError(f"cannot write to {target}: {error.strerror}") from error
    return target


def _fetch(url: str) -> bytes:
    try:
        with urlopen(url, timeout=30) as response:
            archive: bytes = response.read(MAX_BYTES + 1)
    except (OSError, HTTPException, ValueError) as error:
        raise BabiError(f"cannot download {url}: {error}") from error
    if len(archive) > MAX_BYTES:
        raise BabiError(f"{url} is over {MAX_BYTES // 2**20} MiB, so it is not the bAbI archive")
    return archive


def _unpack(archive: bytes, url: str) -> dict[str, bytes]:
    """The wanted files by bare name, so that no path from the archive reaches the disk."""
    files = {}
    try:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            for member in tar:
                match = _WANTED.fullmatch(member.name)
                if match and member.isfile() and (content := tar.extractfile(member)):
                    files[match[1] or match[2]] = content.read()
    except (tarfile.TarError, EOFError) as error:
        raise BabiError(f"{url} is not a tar archive") from error
    if not files.keys() - {"LICENSE.txt"}:
        raise BabiError(f"{url} has no en/ folder of tasks")
    return files
