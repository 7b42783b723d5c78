"""Keeping Python's garbage collector out of a call, so that it does not run while the store is held."""

import gc


class LeftForLater:
    """It would go through every loaded sheet several times, though the call's end frees them all.

    Of calls that overlap, the one that stopped the collector starts it again, so it never stays off.
    """

    def __enter__(self) -> None:
        self._stopped_it = gc.isenabled()
        if self._stopped_it:
            gc.disable()

    def __exit__(self, *error: object) -> None:
        if self._stopped_it:
            gc.enable()
