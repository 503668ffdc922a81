"""Compiling launcher/, and listing the files that it checks."""

import os
import subprocess
import zlib
from pathlib import Path

import conda
from build import HERE
from systems import PYTHON, System

SOURCES = HERE / "launcher"
FLAGS = ("-O2", "-s", "-Wall", "-Werror")


def compile_launcher(system: System, bundle: Path) -> None:
    tools = bundle.parent / "compiler"
    conda.install(f"{system.name}-compiler", tools)
    for specs in tools.glob("lib/gcc/*/*/specs"):  # which would have the launcher look for conda's libraries
        specs.unlink()

    def run(*command: str | Path) -> None:
        path = {"PATH": f"{tools / 'bin'}{os.pathsep}{os.defpath}"}
        subprocess.run(command, cwd=SOURCES, env=path, check=True)

    if system.name == "linux":
        run("x86_64-conda-linux-gnu-gcc", *FLAGS, "launch.c", "linux.c", "-o", bundle / "tabletop")
        return
    run("x86_64-w64-mingw32-windres", "windows.rc", resources := tools / "resources.o")
    gcc = ("x86_64-w64-mingw32-gcc", *FLAGS, "-municode", resources)
    run(*gcc, "-mwindows", "launch.c", "windows.c", "-lshlwapi", "-o", bundle / "Tabletop.exe")
    python = bundle / "program" / f"python{PYTHON.replace('.', '')}.dll"
    run(*gcc, "referee.c", python, "-o", bundle / "program" / "referee.exe")


def list_files(bundle: Path) -> None:
    """In the form that launch.c reads."""
    lines = []
    for path in sorted(filter(Path.is_file, (bundle / "program").rglob("*"))):
        content = path.read_bytes()
        lines.append(f"{zlib.crc32(content):08x} {len(content)} {path.relative_to(bundle)}\n")
    (bundle / "program" / "files.txt").write_text("".join(lines) + "end\n", encoding="utf-8")
