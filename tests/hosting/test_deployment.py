import re
import shutil
import subprocess
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import bot

PROJECT = Path(bot.__file__).parent
PYPROJECT = tomllib.loads((PROJECT / "pyproject.toml").read_text())


def installed_for(requirements, python):
    for requirement in map(Requirement, requirements):
        marker = requirement.marker
        if not marker or marker.evaluate({"python_version": python, "extra": ""}):
            yield canonicalize_name(requirement.name)
            yield from installed_for(metadata.requires(requirement.name) or (), python)


def test_every_library_in_the_image_is_pinned():
    [python] = re.findall(r"FROM python:([\d.]+)", (PROJECT / "Dockerfile").read_text())
    pins = re.findall(r"(?m)^([\w.-]+)==", (PROJECT / "constraints.txt").read_text())
    declared = [each for each in PYPROJECT["project"]["dependencies"] if "simcord" not in each]
    assert set(installed_for(declared, python)) - set(map(canonicalize_name, pins)) == set()


def test_the_image_is_given_all_that_the_package_holds():
    given = re.findall(r"(?m)^!(.+)", (PROJECT / ".dockerignore").read_text())
    packaged = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    assert set(packaged) - set(given) == set()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_unit():
    command = ["systemd-analyze", "verify", PROJECT / "fine-mouche.service"]
    verdict = subprocess.run(command, capture_output=True, text=True, check=True)
    # A misspelt setting is only warned of.
    assert "fine-mouche" not in verdict.stderr
