"""Packages from conda-forge, which has a Python for each system and a C compiler for each."""

import asyncio
import json
import shutil
import subprocess
from pathlib import Path

from rattler import Channel, Client
from rattler.package_streaming import download_and_extract

from build import CACHE, HERE


def packages(lock: str) -> list[Path]:
    """The folders into which they have been unpacked."""

    async def fetched(client: Client, name: str, sha256: str) -> Path:
        folder = CACHE / "conda" / name.removesuffix(".conda")
        if not folder.exists():
            shutil.rmtree(draft := folder.with_name(f"{folder.name}.draft"), ignore_errors=True)
            address = f"{Channel('conda-forge').base_url.rstrip('/')}/{name}"
            if (await download_and_extract(client, address, draft, bytes.fromhex(sha256)))[0].hex() != sha256:
                raise OSError(f"{name} is not the file that was locked")
            draft.rename(folder)
        return folder

    async def all_fetched() -> list[Path]:
        client, locked = Client(), json.loads((HERE / "locks" / f"{lock}.json").read_text())
        return await asyncio.gather(*(fetched(client, *each) for each in locked.items()))

    return asyncio.run(all_fetched())


def install(lock: str, into: Path) -> None:
    """As hard links, side by side. Conda itself would also write this machine's paths into them."""
    into.mkdir(parents=True)
    for package in packages(lock):
        if parts := [part for part in package.iterdir() if part.name != "info"]:
            subprocess.run(["cp", "--archive", "--link", "--remove-destination", *parts, into], check=True)
