"""Install the product as users do, from a wheel and from a git URL, and use it outside the checkout."""

import json
import subprocess
import sys
import time
import urllib.request
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
OLDEST_OPENCV = "opencv-python-headless==4.10.0.84"


def run(*words: str | Path, cwd: Path) -> str:
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def fetch(address: str) -> bytes:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address, timeout=60) as answer:
        return bytes(answer.read())


def use(home: Path, *requirements: str) -> None:
    venv.create(home, with_pip=True)
    run(home / "bin/pip", "install", "-qq", *requirements, cwd=home)
    assert "torch" not in run(home / "bin/pip", "freeze", cwd=home), "a plain install brought PyTorch"

    began = time.monotonic()
    command = [str(home / "bin/tabletop"), "demo", "--no-browser", "--port", "0", "--data-dir", "data"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert demo.stdout
            address = next(word for word in demo.stdout.readline().split() if word.startswith("http"))
            assert b"Tabletop Assistant" in fetch(address) and fetch(f"{address}static/main.js")
            print(f"{home.name}: the demo served its page after {time.monotonic() - began:.1f} s")
            while not json.loads(fetch(f"{address}api/pulse"))["frame"]:
                assert time.monotonic() - began < 60, "the practice table gave no picture"
                time.sleep(0.1)
            (home / "table.jpg").write_bytes(fetch(f"{address}api/frame.jpg"))
        finally:
            demo.terminate()
    measured = run(home / "bin/tabletop", "measure", "table.jpg", "--marker-mm", "80", "--json", cwd=home)
    assert sum("base_mm" in figure for figure in json.loads(measured)["figures"]) == 10, measured


def main(work: Path) -> None:
    run(sys.executable, "-m", "build", "--wheel", "--outdir", work, cwd=CHECKOUT)
    use(work / "from-wheel", str(next(work.glob("*.whl"))))
    use(work / "from-git", f"git+{CHECKOUT.as_uri()}", OLDEST_OPENCV)

    # That second one has the oldest OpenCV that we allow, whose arrays have other shapes.
    python = work / "from-git/bin/python"
    run(python, "-m", "pip", "install", "-qq", "pytest", "hypothesis", "pypdfium2", cwd=work)
    surveys = "halves_the_mistakes or rendered_landscapes"  # they take minutes, and judge the models
    tests = ["tests/vision", "--ignore", "tests/vision/test_model.py", "-k", f"not ({surveys})"]
    subprocess.run([python, "-m", "pytest", "-q", "-m", "", *tests], cwd=CHECKOUT, check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
