"""Programs from outside PyPI: optional on a developer's machine, required in CI."""

import os

import pytest


def require(found, name):
    if found:
        return found
    if os.environ.get("CI") == "true":
        pytest.fail(f"{name} is required in CI, and was not found")
    pytest.skip(f"{name} is not installed")
