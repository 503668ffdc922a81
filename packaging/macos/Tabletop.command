#!/bin/sh
# Double-click this, inside the project's folder. The first time, it asks to install the referee through uv.
# It has not been tried on a Mac.
project=$(cd "$(dirname "$0")/../.." && pwd)
home="$HOME/Library/Application Support/tabletop-assistant-program"
export UV_TOOL_DIR="$home/tools" UV_TOOL_BIN_DIR="$home/bin" UV_PYTHON_INSTALL_DIR="$home/python"
export PATH="$home/bin:$PATH:$HOME/.local/bin:/opt/homebrew/bin:/usr/local/bin"

stop() {
    echo "$1"
    echo "Press Return to close this window."
    read -r _
    exit 1
}

[ -f "$project/pyproject.toml" ] ||
    stop "This file must stay in the project's folder, under packaging/macos. Make an alias to start it from elsewhere."

# A newer download is installed in place of the last one.
version=$(cd "$project" && find pyproject.toml assistant models -type f ! -name '*.pyc' ! -name .DS_Store -exec cksum {} + | sort | cksum)
if [ "$version" != "$(cat "$home/version" 2>/dev/null)" ]; then
    echo "Tabletop Assistant will be installed in $home, with uv and a Python of its own."
    echo "That downloads about 300 MB, once. Press Return to go on, or close this window."
    read -r _ || exit 1
    mkdir -p "$home/bin" || stop "That folder cannot be made."
    command -v uv >/dev/null || curl -LsSf https://astral.sh/uv/install.sh | UV_UNMANAGED_INSTALL="$home/bin" sh
    command -v uv >/dev/null || stop "uv could not be downloaded. Check the internet connection, and try again."
    uv tool install --reinstall --python ">=3.11,<3.14" "$project" ||
        stop "It could not be installed, for the reason above. Check the internet connection and the disk's free space."
    echo "$version" >"$home/version"
fi
"$home/bin/tabletop" "$@" || stop "Tabletop Assistant has stopped, for the reason above."
