"""Finding many items on one sheet, without going through its gear for each."""

from collections.abc import Callable

from mcp_server.kernel import Character, Item
from mcp_server.kernel.names import LONGEST_READ, fold_name, rough_stem


class Inventory:
    """Keep it only while no item is renamed. It notices when items come or go in another way."""

    def __init__(self, owner: Character) -> None:
        self.owner = owner
        self._gear: list[Item] = []
        self._identities: list[int] = []
        self._indexes: dict[Callable[[str], str], dict[str, list[Item]]] = {}

    def find(self, name: str) -> Item | None:
        """The first that is called exactly this, spelling aside."""
        found = self._sharing(fold_name, name[:LONGEST_READ])
        return found[0] if found else None

    def alike(self, name: str) -> list[Item]:
        """All that could be its plural or singular."""
        return self._sharing(rough_stem, name)

    def take_away(self, item: Item, count: int) -> None:
        self._catch_up()
        item.count -= count
        if item.count > 0:
            return
        at = self._identities.index(id(item))
        del self._identities[at]
        self.owner.gear = self._gear = self._gear[:at] + self._gear[at + 1 :]
        for key, index in self._indexes.items():
            index[key(item.name)] = [each for each in index[key(item.name)] if each is not item]

    def _sharing(self, key: Callable[[str], str], name: str) -> list[Item]:
        self._catch_up()
        if key not in self._indexes:
            index = self._indexes[key] = {}
            for item in self._gear:
                index.setdefault(key(item.name), []).append(item)
        return self._indexes[key].get(key(name), [])

    def _catch_up(self) -> None:
        gear = self.owner.gear
        if gear is not self._gear or len(gear) != len(self._identities):
            self._gear, self._identities, self._indexes = gear, list(map(id, gear)), {}
