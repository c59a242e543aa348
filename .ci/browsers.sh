#!/usr/bin/env bash
# Plays the computer in Debian's Firefox and WebKitGTK, installing them if they are missing.
set -euo pipefail
cd "$(dirname "$0")/.."
source .ci/apt.sh

install_other_browsers
NO_AT_BRIDGE=1 LANG=C.UTF-8 xvfb-run --auto-servernum dbus-run-session -- npx tsx e2e/other-browsers/main.ts
