"""A pytest plugin that keeps every command that the tests run away from the user's own cache."""

import pytest


@pytest.fixture(scope="session", autouse=True)
def scratch_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield
