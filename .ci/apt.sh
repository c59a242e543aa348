apt_install() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  [ "$(id -u)" = 0 ] || as_root=(sudo -n "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
}

install_other_browsers() {
  local program
  for program in firefox-esr WebKitWebDriver xvfb-run dbus-run-session; do
    command -v "$program" >/dev/null ||
      apt_install firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2 libgl1 dbus
  done
}
