# Starts a throwaway PostgreSQL on loopback for the storage and fault tests, and stops it on exit.
# To use one that is already running, set TRIAGONAL_TEST_POSTGRES to a URL that may create databases.

source "$(dirname "${BASH_SOURCE[0]}")/apt.sh"

postgres_programs() {
  local initdb
  initdb=$(command -v initdb || printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
  [ -x "$initdb" ] && dirname "$(readlink -f "$initdb")"
}

# PostgreSQL refuses to run as root.
run_postgres_program() {
  local program=$postgres_bin/$1 as_user=()
  shift
  [ "$(id -u)" != 0 ] || as_user=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
  (cd "$postgres_folder" && "${as_user[@]}" "$program" "$@" >/dev/null)
}

stop_postgres() {
  run_postgres_program pg_ctl --pgdata=data --mode=immediate stop || true
  rm -rf "$postgres_folder"
}

start_postgres() {
  local port password
  postgres_programs >/dev/null || apt_install postgresql
  postgres_bin=$(postgres_programs)
  postgres_folder=$(mktemp -d /tmp/triagonal-postgres.XXXXXX)
  trap stop_postgres EXIT
  password=$(node -p "crypto.randomUUID()")
  echo "$password" >"$postgres_folder/password"
  [ "$(id -u)" != 0 ] || chown -R nobody "$postgres_folder"
  port=$(node -e "const s = net.createServer().listen(0, '127.0.0.1', () => { console.log(String(s.address().port)); s.close(); })")
  run_postgres_program initdb --pgdata=data --username=triagonal --pwfile=password \
    --auth=scram-sha-256 --encoding=UTF8 --no-locale --no-sync
  run_postgres_program pg_ctl --pgdata=data --log=log --wait \
    --options="-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories=''" start
  export TRIAGONAL_TEST_POSTGRES=postgres://triagonal:$password@127.0.0.1:$port/postgres
}

[ -n "${TRIAGONAL_TEST_POSTGRES:-}" ] || start_postgres
