"""What can go wrong with a store, and what to tell whoever runs it."""

from enum import Enum


class StoreError(Exception):
    """The store could not do what was asked. The message says why and what to do."""


class NoSuchCampaign(StoreError):
    """The owner has no campaign of that name."""


class CampaignExists(StoreError):
    """The owner already has a campaign of that name."""


class DamagedCampaign(StoreError):
    """Something that one campaign stored cannot be read. The rest of the store may be sound."""


class Overtaken(StoreError):
    """The campaign was changed while a write had made way. Nothing was stored, and it can be begun again."""

    def __init__(self, campaign: str) -> None:
        super().__init__(f"The campaign {campaign!r} was changed meanwhile. Nothing was stored; try again.")


class Duplicate(StoreError):
    """A unique key was taken. Callers inside this package that expect it say which."""


class Fault(Enum):
    """Each back end maps its own error codes to these, so both say the same."""

    NEWER = "was written by a newer Rulekeeper", "Upgrade Rulekeeper to open it."
    DAMAGED = "is damaged", "Restore it from a backup, or move it away to start afresh."
    FOREIGN = "is not a Rulekeeper store", "Move it away or name another place."
    LOCKED = "is locked", "Try again, or close the other program that is writing to it."
    READ_ONLY = "is read-only", "Give this user the right to write there, or name another place."
    FULL = "cannot grow: the disk is full or a size limit is reached", "Free some space and try again."
    UNREACHABLE = "cannot be reached", "Check that it is there and that this user may use it."
    FAILED = "failed", "Try again; if it fails again, check the database and its disk."

    def at(self, place: str, detail: object = None) -> StoreError:
        what, advice = self.value
        why = f" ({detail})" if detail else ""
        return StoreError(f"The store at {place} {what}{why}. Nothing was changed. {advice}")
