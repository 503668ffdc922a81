"""A Python with the product installed in it, and with nothing that play never uses."""

import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

import conda
from build import HERE
from systems import PYTHON, System

# What is taken from conda-forge's Python beside its standard library, and the folder that each goes into.
TAKEN = {
    "windows": {
        "DLLs": "DLLs/*.pyd",
        ".": "python3*.dll Library/bin/*.dll",  # Windows always looks beside the program
    },
    "linux": {"bin": f"bin/python{PYTHON}", "lib": "lib/lib*.so.? lib/libbz2.so.1.0"},
}
UNUSED_BY_PYTHON = "DLLs/_test* DLLs/_tkinter* DLLs/xx* api-ms-win-* vcamp* vccorlib*"
UNUSED_IN_STANDARD_LIBRARY = (
    "config-* distutils ensurepip idlelib lib2to3 pydoc_data site-packages test tkinter turtle* venv "
    "lib-dynload/_test* lib-dynload/_tkinter* lib-dynload/_curses* lib-dynload/_crypt* lib-dynload/nis* "
    "lib-dynload/readline* lib-dynload/xx* **/__pycache__"
)
UNUSED_IN_PACKAGES = (
    "bin share include .lock **/tests **/*.pyi **/*.pxd **/*.pyx **/*.h **/*.a **/*.lib "
    "*.dist-info/direct_url.json *.dist-info/uv_cache.json *.dist-info/RECORD cv2/data/*.xml "
    "onnxruntime/transformers onnxruntime/tools onnxruntime/quantization "
    "piper/tashkeel/*.onnx piper/train piper/img "
    "onnxruntime/capi/libonnxruntime.so* onnxruntime/capi/onnxruntime.dll"  # for C. Python has its own
)


def install(system: System, wheel: Path, program: Path) -> None:
    python = program.parents[1] / "python"
    conda.install(f"{system.name}-python", python)
    shutil.copytree(python / system.standard_library, program / system.standard_library)
    for folder, patterns in TAKEN[system.name].items():
        (program / folder).mkdir(exist_ok=True)
        for path in _matching(python, patterns):
            shutil.copy(path, program / folder)  # a link becomes a file, since a USB stick can hold no links
    _delete(_matching(program, UNUSED_BY_PYTHON))
    _delete(_matching(program / system.standard_library, UNUSED_IN_STANDARD_LIBRARY))
    if system.name == "windows":
        # With this file, Python heeds neither the registry nor another Python's variables.
        (program / f"python{PYTHON.replace('.', '')}._pth").write_text("DLLs\nLib\nLib\\site-packages\n")

    packages = program / system.site_packages
    uv: list[str | Path] = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--target", packages]
    uv += ["--python", sys.executable, "--python-version", PYTHON, "--python-platform", system.wheel_platform]
    uv += ["--only-binary", ":all:", "--link-mode", "copy"]
    subprocess.run([*uv, "--require-hashes", "-r", HERE / "locks" / f"{system.name}-wheels.txt"], check=True)
    if subprocess.run([*uv, "--no-index", wheel]).returncode:
        raise OSError("the locked versions no longer suit pyproject.toml; run packaging/lock.py")


def prune(system: System, program: Path) -> None:
    packages = program / system.site_packages
    _delete(_matching(packages, UNUSED_IN_PACKAGES))
    languages = {path.stem for path in packages.glob("assistant/language/*.ftl")}
    dictionaries = packages.glob("piper/espeak-ng-data/*_dict")
    _delete([path for path in dictionaries if path.name.removesuffix("_dict") not in languages])


def compile_modules(python: Path, program: Path) -> None:
    """Now, since a bundle never writes to itself. They ignore files' times, which unpacking changes."""
    how = ["-q", "-f", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", str(program.parent)]
    subprocess.run([python, "-I", "-B", "-W", "ignore", "-m", "compileall", *how, program], check=True)


def _matching(folder: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in folder.glob(pattern)]


def _delete(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
