#!/usr/bin/env bash
# Plays the computer in Debian's Firefox and WebKitGTK, installing them if they are missing.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/apt.sh

for program in firefox-esr WebKitWebDriver xvfb-run dbus-run-session; do
  command -v "$program" >/dev/null ||
    apt_install firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2 libgl1 dbus
done
NO_AT_BRIDGE=1 LANG=C.UTF-8 xvfb-run --auto-servernum dbus-run-session -- npx tsx e2e/other-browsers/main.ts
