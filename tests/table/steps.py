"""What a player does on a page or a card."""

import re


def press(place, name, times=1):
    for _ in range(times):
        place.get_by_role("button", name=name).click()


def throw(place, *dice):
    """Enter a throw by hand: a (sides, face) for each die."""
    for number, (sides, face) in enumerate(dice, 1):
        place.get_by_label(re.compile(rf"^Die {number}: (\w+ )?d{sides}$")).fill(str(face))
    press(place, "Enter the throw")


def chance(place, outcome):
    return place.locator(f".odds [data-outcome={outcome}]")


def in_tray(place, name):
    return place.locator(".felt").get_by_role("img", name=name, exact=True)


def serious_faults(page, axe):
    """What axe-core finds in either theme."""
    page.evaluate(axe)
    faults = []
    for theme in ("light", "dark"):
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        faults += [(theme, each["id"], node["html"]) for each in serious for node in each["nodes"]]
    return faults
