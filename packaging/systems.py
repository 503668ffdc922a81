"""What differs between the systems that get a bundle."""

from dataclasses import dataclass

PYTHON = "3.11"  # Wine 8, which tests the Windows bundle, cannot run a later one


@dataclass(frozen=True)
class System:
    name: str
    conda_platform: str
    wheel_platform: str
    standard_library: str
    archive: str

    @property
    def site_packages(self) -> str:
        return f"{self.standard_library}/site-packages"


WINDOWS = System("windows", "win-64", "x86_64-pc-windows-msvc", "Lib", "zip")
LINUX = System("linux", "linux-64", "x86_64-manylinux_2_28", f"lib/python{PYTHON}", "tar.gz")
SYSTEMS = {system.name: system for system in (WINDOWS, LINUX)}
