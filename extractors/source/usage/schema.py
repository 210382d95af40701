"""The vocabulary of the usage graph. Changing it means retraining the models that read it."""

from enum import IntEnum, auto
from functools import lru_cache
from zlib import crc32

from extractors.source.usage.spelling import spelling

VOCABULARY = 12_288
_FIRST_FORM, FIRST_WORD = 128, 1_536
_MOST_WORDS = 3


class Edge(IntEnum):
    FIRST_PART = 0  # to a receiver, callee, target or condition
    PART = auto()
    BODY = auto()
    NEXT_PART = auto()
    NEXT_STATEMENT = auto()
    SAME_NAME = auto()  # to the first mention of the same variable, or member of the same object
    SAME_MEMBER = auto()  # to the latest attribute of this name, on any object
    LAST_WRITE = auto()
    LAST_READ = auto()
    TWIN_ALIKE = auto()  # to the same place in earlier code of the same form
    TWIN_UNLIKE = auto()
    SIMILAR_NAME = auto()
    FITS_BETTER = auto()  # to another name that the slot or the twin asks for
    UNUSED = auto()  # to a value that is there for the taking, and that nothing reads
    UNUSED_SIMILAR = auto()
    TESTED = auto()  # to a name that was tested for the sake of this code, which then ignores it
    SUPERSEDED = auto()  # to a variable that has since been made from this one


class Trait(IntEnum):
    """What is known of a mention. A slot is the name of the place that a value goes to."""

    # The variable
    LOCAL = auto()
    PARAMETER = auto()
    RECEIVER = auto()
    CAPTURED = auto()
    BUILTIN = auto()
    UNDEFINED = auto()
    PERHAPS_STARRED = auto()
    GLOBAL_FUNCTION = auto()
    GLOBAL_CLASS = auto()
    GLOBAL_IMPORT = auto()
    GLOBAL_VALUE = auto()
    GLOBAL_LOOP_VARIABLE = auto()
    NAMES_THIS_FUNCTION = auto()
    NEVER_READ = auto()
    READ_ONCE = auto()
    READ_OFTEN = auto()
    REBOUND = auto()

    # The value
    WRITTEN = auto()
    UNBOUND = auto()
    PERHAPS_UNBOUND = auto()
    VALUE_UNUSED = auto()
    AFTER_ITS_LOOP = auto()
    KNOWN_PRESENT = auto()  # under `if x` or `if x is not None`
    KNOWN_FALSE = auto()
    KNOWN_NONE = auto()
    TESTED_THEN_USED = auto()
    TESTED_THEN_IGNORED = auto()
    REPEATED_IN_STATEMENT = auto()
    REPEATS_SIBLING = auto()
    GUARDED_BY_HANDLER = auto()  # in a `try` that catches a missing name or attribute

    # Why a parameter may go unused
    IN_OVERRIDE = auto()
    IN_DECORATED = auto()
    MANY_UNUSED = auto()
    BESIDE_LOCALS_CALL = auto()

    # The member
    METHOD = auto()
    PROPERTY = auto()
    FIELD = auto()
    OF_SUBCLASS = auto()
    MISSING = auto()  # from a class or module that is known whole
    PERHAPS_INHERITED = auto()
    OF_MIXIN = auto()  # its class lacks other members too
    DECLARED_HERE = auto()
    STORED_HERE = auto()
    STORED_ELSEWHERE = auto()
    STORED_ON_OTHER_OBJECTS = auto()
    UNKNOWN_TO_FILE = auto()
    FAMILIAR_OBJECT = auto()

    # The rest of the file
    USED_NOWHERE_ELSE = auto()
    USED_ONCE_ELSEWHERE = auto()
    USED_OFTEN_ELSEWHERE = auto()

    # The slot and the twin
    MATCHES_SLOT = auto()
    RESEMBLES_SLOT = auto()
    DIFFERS_FROM_SLOT = auto()
    OTHER_MATCHES_SLOT = auto()
    OTHER_RESEMBLES_SLOT_MORE = auto()
    MATCHES_OTHER_PARAMETER = auto()
    RESEMBLES_OTHER_PARAMETER_MORE = auto()
    RENAMED_FROM_TWIN = auto()
    NOT_RENAMED_FROM_TWIN = auto()
    OTHER_MATCHES_TWIN = auto()
    COPY_OF_TWIN = auto()

    SPARE = auto()  # a name that the function does not mention, offered as a repair


@lru_cache(4096)
def form_label(*parts: str | int | None) -> int:
    """The label of a piece of syntax, or of a place in one."""
    return _FIRST_FORM + crc32(repr(parts).encode()) % (FIRST_WORD - _FIRST_FORM)


@lru_cache(65_536)
def word_labels(name: str, role: str = "") -> tuple[int, ...]:
    """The last word often tells the type, so it has a label of its own."""
    words = spelling(name).words[-_MOST_WORDS:]
    keys = [*words[:-1], f"{words[-1]}$"] if words else []
    if not role:
        casing = "upper" if name.isupper() else "title" if name.lstrip("_")[:1].isupper() else ""
        if casing or name.startswith("_"):
            keys.append(f"{casing}{name[:2].count('_')}")
    size = VOCABULARY - FIRST_WORD
    return tuple(FIRST_WORD + crc32(f"{role}:{key}".encode()) % size for key in keys)
