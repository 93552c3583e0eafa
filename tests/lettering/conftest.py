import pytest


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    """An empty folder, as the only one where Linux or Windows keeps fonts."""
    for variable in ("HOME", "USERPROFILE", "XDG_DATA_HOME", "LOCALAPPDATA", "WINDIR"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "share"))
    folder = tmp_path / "share/fonts"
    folder.mkdir(parents=True)
    return folder
