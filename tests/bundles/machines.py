"""A machine for each bundle, with nothing of ours on it: Windows by way of Wine, and Linux with no Python."""

import json
import os
import re
import shutil
import subprocess
import tarfile
import urllib.request
import zipfile
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

from tests.tools import lacking, until

AWKWARD = "Zoë's toys, año 2 (玩具)"
QUIET = {"stdin": DEVNULL, "stdout": DEVNULL, "stderr": DEVNULL}
# Calls that Windows has and Wine 8 lacks, with what stands in for each.
LACKED_BY_WINE = {
    "bcryptprimitives": ["ProcessPrng = advapi32.SystemFunction036"],  # for libraries in Rust
    "cfgmgr32": [  # for pyserial's list of ports, which never calls the first while there are none
        "CM_MapCrToWin32Err = ntdll.RtlNtStatusToDosError",
        "CM_Get_Parent = setupapi.CM_Get_Parent",
        "CM_Get_Device_IDW = setupapi.CM_Get_Device_IDW",
    ],
}


def need(program, package):
    return shutil.which(program) or lacking(f"needs {program}: apt-get install {package}")


def archive(system):
    found = list(Path(os.environ.get("BUNDLES", "dist")).glob(f"Tabletop-*-{system}.*"))
    return max(found) if found else lacking(f"needs a bundle: python packaging/build.py {system} --out dist")


def last_words(process):
    """Its output and its errors, once it has ended. Wine's console host may hold the pipes open after it."""
    ended = process.poll() is not None
    try:
        return process.communicate(timeout=1)
    except subprocess.TimeoutExpired as so_far:
        return ended and [(each or b"").decode() for each in (so_far.stdout, so_far.stderr)]


class Page:
    def __init__(self, address, process=None):
        self.address, self.process = address, process

    def fetch(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.address + path, data, {"Content-Type": "application/json"})
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=99) as answer:
            return answer.read()

    def ask(self, path, body=None):
        return json.loads(self.fetch(f"api/{path}", body))


class Machine:
    """Its programs run in a mount namespace of their own, so a disk can really be full or read-only."""

    def __init__(self, home):
        self.home, self.bundle = home, home / AWKWARD / "Tabletop"
        (home / "bin").mkdir()
        self.settings = {"HOME": str(home), "PATH": str(home / "bin"), "LANG": "C.UTF-8"}
        self.settings |= {"PYTHONHOME": "/elsewhere", "PYTHONPATH": "/elsewhere"}  # another Python's
        self.noting("xdg-open", self.home / "opened")
        holding = [need("unshare", "util-linux"), "--map-root-user", "--mount", "sh", "-c", "echo; read _"]
        self._holder = subprocess.Popen(holding, stdin=PIPE, stdout=PIPE)
        if not self._holder.stdout.readline():
            self._holder.communicate()
            lacking("needs user namespaces: sysctl kernel.apparmor_restrict_unprivileged_userns=0")
        self.inside = [need("nsenter", "util-linux"), f"--target={self._holder.pid}", "--user", "--mount"]
        self.inside += ["--preserve-credentials"]

    def noting(self, program, notes):
        """Stands in for one of the desktop's programs, and notes what it is given."""
        notes.touch()
        (path := self.home / "bin" / program).write_text(f'#!/bin/sh\necho "$@" >>"{notes}"\n')
        path.chmod(0o755)

    def opened(self):
        """What the browser has been asked to open."""
        return (self.home / "opened").read_text().split()

    def do(self, *command):
        subprocess.run([*self.inside, *command], check=True)

    @contextmanager
    def mounted(self, *how, at):
        at.mkdir(parents=True, exist_ok=True)
        self.do("mount", *how, at)
        try:
            yield at
        finally:
            self.do("umount", "--lazy", at)

    def typed(self, *words, program=None):
        command = [*self.inside, *self.runner, program or self.program, *words]
        return subprocess.Popen(command, env=self.settings, stdin=PIPE, stdout=PIPE, stderr=PIPE, text=True)

    def run(self, *words, program=None):
        with self.typed(*words, program=program) as process:
            try:
                said = until(lambda: last_words(process), 900)
            finally:
                process.kill()
        return subprocess.CompletedProcess(words, process.returncode, *said)

    @contextmanager
    def serving(self, *words):
        """It is killed afterwards."""
        with self.typed(*words, "--no-browser") as process:
            try:
                address = re.search(r"http\S+", process.stdout.readline())
                assert address, process.communicate()
                yield Page(address[0], process)
            finally:
                process.kill()

    def close(self):
        self._holder.communicate()


class Linux(Machine):
    packages, library = "program/lib/python3.11/site-packages", "program/bin/python3.11"
    runner = ()

    def __init__(self, home):
        found = archive("linux")
        super().__init__(home)
        with tarfile.open(found) as packed:
            packed.extractall(self.bundle.parent, filter="data")
        self.program = self.bundle / "tabletop"
        self.games = home / ".local/share/tabletop-assistant"
        self.log = home / ".local/state/tabletop-assistant/tabletop.log"
        self.noting("zenity", home / "shown")

    def path(self, path):
        return str(path)

    @contextmanager
    def double_clicked(self):
        with subprocess.Popen(
            [*self.inside, self.program], env=self.settings | {"DISPLAY": ":9"}, **QUIET
        ) as it:
            try:
                yield it
            finally:
                it.kill()

    def shown(self):
        """What has been shown in windows."""
        return (self.home / "shown").read_text()


class Windows(Machine):
    packages, library = "program/Lib/site-packages", "program/python311.dll"

    def __init__(self, home):
        found, self.runner = archive("windows"), [need("wine", "wine wine64")]
        linker = need("x86_64-w64-mingw32-ld", "binutils-mingw-w64-x86-64")
        super().__init__(home)
        with zipfile.ZipFile(found) as packed:
            packed.extractall(self.bundle.parent)
        self.program = self.bundle / "Tabletop.exe"
        self.settings |= {
            "PATH": f"{home / 'bin'}:{os.defpath}",  # Debian starts Wine with a script
            "USER": "player",
            "WINEPREFIX": str(home / "wine"),
            "WINEDEBUG": "-all",
            # Microsoft's own runtime, from the bundle, and no offer to fetch .NET or a browser.
            "WINEDLLOVERRIDES": "ucrtbase,msvcp140,vcruntime140,vcruntime140_1,cfgmgr32=n,b;"
            "mscoree,mshtml,winemenubuilder.exe=",
        }
        self._wine("wine", "winecfg", "-v", "win10")
        self._wine("wine", "reg", "add", r"HKCU\Software\Wine\Drivers", "/v", "Graphics", "/d", "null")
        self._wine("wineserver", "--kill")
        self._wine("wineserver", "--wait")
        # Wine's own services stay up, or they would hold each command's pipes open.
        self._wine("wineserver", "--persistent")
        self._wine("wine", "wineboot")
        for library, calls in LACKED_BY_WINE.items():
            (exports := home / "exports.def").write_text("\n".join(("EXPORTS", *calls, "")))
            standing_in = home / f"wine/drive_c/windows/system32/{library}.dll"
            standing_in.unlink(missing_ok=True)
            subprocess.run([linker, "--shared", "-e", "0", exports, "-o", standing_in], check=True)
        local = home / "wine/drive_c/users/player/AppData/Local"
        self.games, self.log = local / "tabletop-assistant", local / "tabletop-assistant-log/tabletop.log"

    def _wine(self, *command):
        subprocess.run([*self.inside, *command], env=self.settings, check=True, **QUIET)

    def path(self, path):
        return f"Z:{path}".replace("/", "\\")

    @contextmanager
    def double_clicked(self):
        """`start` opens it as Explorer does, with no console and no streams."""
        command = [*self.inside, "wine", "start", "/wait", "/unix", self.program]
        with (
            (self.home / "shown").open("a") as shown,
            subprocess.Popen(
                command, env=self.settings | {"WINEDEBUG": "-all,+msgbox"}, **QUIET | {"stderr": shown}
            ) as it,
        ):
            try:
                yield it
            finally:
                if it.poll() is None:
                    self.run("/f", "/im", "Tabletop.exe", program="taskkill")

    def shown(self):
        return (self.home / "shown").read_text()

    def close(self):
        self._wine("wineserver", "--kill")
        super().close()
