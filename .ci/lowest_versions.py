"""Prints pip constraints that hold each dependency at its declared lower bound.

A resolver's "lowest" mode would quietly pass over a bound that cannot be met; exact pins fail.
"""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["project"]
for requirement in map(Requirement, project["dependencies"]):
    (lowest,) = (bound.version for bound in requirement.specifier if bound.operator == ">=")
    print(f"{requirement.name}=={lowest}")
