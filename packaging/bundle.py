"""Putting a bundle together, and packing it."""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import licences
import runtime
from build import CACHE, HERE
from launchers import compile_launcher, list_files
from systems import LINUX, PYTHON, SYSTEMS, System

CHECKOUT = HERE.parent
TOP = "Tabletop"
DOWNLOADS: tuple[list[str], ...] = (["fetch"], ["fetch", "--voice", "en"])
MOST_MB = 400
LONGEST_PATH = 140  # Windows Explorer cannot unpack to one of over 260 characters


def build(names: list[str], out: Path) -> None:
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:  # on one disk with the cache, for hard links
        work = Path(scratch)
        wheeling = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", scratch]
        subprocess.run(wheeling, cwd=CHECKOUT, check=True, stdout=subprocess.DEVNULL)
        (wheel,) = work.glob("*.whl")
        # Linux's Python is installed for either system, since it is the one that can be run here.
        for name in {*names, LINUX.name}:
            runtime.install(SYSTEMS[name], wheel, work / name / TOP / "program")
        python = work / LINUX.name / TOP / "program" / "bin" / f"python{PYTHON}"
        for words in DOWNLOADS:
            settings = os.environ | {"TABLETOP_MODELS": str(work / "models")}
            command = [str(python), "-I", "-B", "-m", "assistant", *words]
            subprocess.run(command, env=settings, check=True, stdout=subprocess.DEVNULL)
        systems = [SYSTEMS[name] for name in names]
        for system in systems:
            _finish(system, work / system.name / TOP, work / "models", python)
        with ThreadPoolExecutor() as threads:
            for archive in threads.map(partial(_pack, work, wheel.name.split("-")[1], out), systems):
                print(f"{archive} ({archive.stat().st_size / 1e6:.0f} MB)")


def _finish(system: System, bundle: Path, models: Path, python: Path) -> None:
    program = bundle / "program"
    package = program / system.site_packages / "assistant"
    shutil.copytree(models, package / "_models", dirs_exist_ok=True)
    licences.gather(system, bundle)
    runtime.prune(system, program)
    runtime.compile_modules(python, program)
    compile_launcher(system, bundle)
    list_files(bundle)
    shutil.copytree(HERE / system.name, bundle, dirs_exist_ok=True)
    for name in ("docs", "firmware"):  # messages in the page refer to both
        shutil.copytree(CHECKOUT / name, bundle / name)
    (bundle / "models").mkdir()
    for card in CHECKOUT.glob("models/*.md"):  # and the manual to these
        shutil.copy(card, bundle / "models")
    if system is LINUX:
        shutil.copy(package / "web" / "static" / "icon.svg", bundle / "tabletop-assistant.svg")
    longest = max((str(path.relative_to(bundle)) for path in bundle.rglob("*")), key=len)
    if system is not LINUX and len(longest) > LONGEST_PATH:
        raise OSError(f"{longest} is too long a path for Windows")


def _pack(work: Path, version: str, out: Path, system: System) -> Path:
    bundle, name = work / system.name / TOP, f"{TOP}-{version}-{system.name}.{system.archive}"
    if system.archive == "zip":
        with zipfile.ZipFile(work / name, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(filter(Path.is_file, bundle.rglob("*"))):
                archive.write(path, path.relative_to(bundle.parent))
    else:
        with tarfile.open(work / name, "w:gz", compresslevel=6) as tar:
            tar.add(bundle, TOP, filter=_for_anyone)
    if (megabytes := (work / name).stat().st_size / 1e6) >= MOST_MB:
        raise OSError(f"{name} is {megabytes:.0f} MB, and must be under {MOST_MB}")
    return Path(shutil.move(work / name, out / name))


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry
