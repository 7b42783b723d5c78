import pytest

from mcp_server.store import StoreError
from tests.store.saves import play


def test_a_token_is_found_by_its_digest(store):
    number = store.tokens.add("digest", "ada", '{"seat":"gm"}')
    token = store.tokens.find("digest")
    assert (token.id, token.owner, token.grant, token.campaign) == (number, "ada", '{"seat":"gm"}', None)
    assert store.tokens.find("Digest") is None


def test_tokens_are_listed_for_one_owner_or_all(store):
    ids = [store.tokens.add(digest, owner, "{}") for digest, owner in (("z", "ada"), ("y", "bo"), ("x", ""))]
    assert [token.id for token in store.tokens.list(None)] == ids
    assert [token.id for token in store.tokens.list("bo")] == [ids[1]]
    assert [token.id for token in store.tokens.list("")] == [ids[2]]


def test_a_revoked_token_is_gone_and_its_id_is_never_used_again(store):
    number = store.tokens.add("digest", "ada", "{}")
    assert store.tokens.revoke(number)
    store.tokens.add("next", "ada", "{}")
    assert store.tokens.find("digest") is None
    assert not store.tokens.revoke(number)
    assert not store.tokens.revoke(10**30)


def test_a_digest_cannot_be_given_to_a_second_owner(store):
    store.tokens.add("digest", "ada", "{}")
    with pytest.raises(StoreError, match="already stored"):
        store.tokens.add("digest", "bo", "{}")
    assert store.tokens.find("digest").owner == "ada"


def test_a_bound_token_follows_a_rename_but_not_a_copy(store):
    play(store)
    store.tokens.add("digest", "ada", "{}", campaign="crypt")
    store.rename("ada", "crypt", "tomb")
    store.copy("ada", "tomb", "crypt")
    assert [token.campaign for token in store.tokens.list("ada")] == ["tomb"]


def test_a_bound_token_dies_with_its_campaign_even_if_the_name_returns(store):
    play(store)
    store.tokens.add("bound", "ada", "{}", campaign="crypt")
    free = store.tokens.add("free", "ada", "{}")
    store.delete("ada", "crypt")
    play(store)
    assert [token.id for token in store.tokens.list("ada")] == [free]
