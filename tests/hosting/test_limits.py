import pytest

from benchmarks.limits import PAST_A_LIMIT, full_campaign, refusal


@pytest.fixture(scope="module")
def referee():
    return full_campaign()


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_call_past_a_limit_gets_a_short_refusal_that_names_it_and_changes_nothing(referee, limit):
    tool, arguments, named = PAST_A_LIMIT[limit]
    before = referee.store.campaigns("local")
    message = refusal(referee, tool, arguments)
    assert named in message.replace(",", "")
    assert len(message) < 600
    assert referee.store.campaigns("local") == before
