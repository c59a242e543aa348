# Installs the programs that deploy/deploy.test.ts tries the recipes with.
source "$(dirname "${BASH_SOURCE[0]}")/apt.sh"

command -v caddy >/dev/null && command -v systemd-analyze >/dev/null || apt_install caddy systemd
# Debian 12 has only the first version of Compose. Without this one, its test is skipped.
if ! command -v docker-compose >/dev/null && command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$PWD/.cache/compose" --channel conda-forge docker-compose
  export PATH=$PATH:$PWD/.cache/compose/bin
fi
