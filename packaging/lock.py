"""Locks the bundles to the newest versions that pyproject.toml allows: `python packaging/lock.py`."""

import asyncio
import json
import subprocess
import sys
import tomllib
from collections.abc import Callable, Sequence

from build import HERE, rerun_among_tools
from systems import LINUX, PYTHON, SYSTEMS, System

TOOLS = "hatchling\npy-rattler\nuv\n"
COMPILERS = {"windows": ["gcc_impl_win-64"], "linux": ["gcc_impl_linux-64", "sysroot_linux-64 2.28.*"]}
# Python's package asks for these, for modules that a bundle leaves out.
NOT_FOR_PLAY = (
    "pip setuptools wheel packaging tk tzdata ca-certificates readline ncurses libnsl libxcrypt libgcc "
    "libgomp _openmp_mutex ld_impl_linux-64 libpython zstd vc"
)
NO_LICENCE_TEXT = ["pyserial"]  # in their wheels. conda-forge's packages of them have it
NOT_FOR_C = "libstdcxx-devel_linux-64 libstdcxx-devel_win-64 libsanitizer tzdata"


def lock_conda(name: str, platform: str, specs: Sequence[str], wanted: Callable[[str], bool]) -> None:
    from rattler import VirtualPackage, solve

    platforms, machine = [platform, "noarch"], VirtualPackage.detect()
    found = asyncio.run(solve(["conda-forge"], specs, platforms=platforms, virtual_packages=machine))
    hashes = {
        f"{each.subdir}/{each.file_name}": each.sha256.hex() for each in found if wanted(each.name.source)
    }
    (HERE / "locks" / f"{name}.json").write_text(json.dumps(hashes, indent=2, sort_keys=True) + "\n")


def all_but(names: str) -> Callable[[str], bool]:
    return lambda name: name not in names.split()


def lock_wheels(name: str, system: System, source: str, given: str = "") -> None:
    """As requirements, which name no server, with the hashes of this system's wheels alone."""
    command = [sys.executable, "-m", "uv", "pip", "compile", source, "--quiet", "--format", "pylock.toml"]
    command += [
        "--only-binary",
        ":all:",
        "--python-version",
        PYTHON,
        "--python-platform",
        system.wheel_platform,
    ]
    lines = (
        f"{package['name']}=={package['version']}"
        + "".join(f" --hash=sha256:{wheel['hashes']['sha256']}" for wheel in package["wheels"])
        for package in tomllib.loads(subprocess.check_output(command, input=given, text=True))["packages"]
    )
    (HERE / "locks" / f"{name}.txt").write_text("\n".join(lines) + "\n")


def main() -> None:
    rerun_among_tools()
    lock_wheels("tools", LINUX, "-", TOOLS)
    lock_conda("licences", LINUX.conda_platform, NO_LICENCE_TEXT, NO_LICENCE_TEXT.__contains__)
    for name, system in SYSTEMS.items():
        lock_wheels(f"{name}-wheels", system, str(HERE.parent / "pyproject.toml"))
        lock_conda(f"{name}-python", system.conda_platform, [f"python {PYTHON}.*"], all_but(NOT_FOR_PLAY))
        lock_conda(f"{name}-compiler", LINUX.conda_platform, COMPILERS[name], all_but(NOT_FOR_C))


if __name__ == "__main__":
    main()
