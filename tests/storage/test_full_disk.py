from contextlib import closing

import pytest

from surtitle.api import SurtitleError
from surtitle.translation.glossary.store import GlossaryStore
from surtitle.translation.glossary.terms import Term
from tests.support.full_disk import full_disk

ONE, TWO = Term("one", "eins"), Term("two", "zwei")


@pytest.mark.parametrize("terms", [[], [ONE]])
def test_a_database_is_read_on_a_full_disk_and_written_when_there_is_room(tmp_path, terms):
    notices = []
    with closing(GlossaryStore(tmp_path / "100% #1" / "glossary.db", notices.append)) as store:
        for term in terms:
            store.save(term)
        store.close()
        with full_disk():
            for _ in range(2):
                assert list(store.terms().values()) == terms
                with pytest.raises(SurtitleError, match=r"glossary\.db"):
                    store.save(TWO)
        store.save(TWO)
        assert list(store.terms().values()) == [*terms, TWO]
    assert notices == []
