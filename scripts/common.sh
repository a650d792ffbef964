# shellcheck shell=bash
# What the other scripts share. Each runs on a fresh Debian 12.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly root

readonly build_packages=(
  g++ cmake ninja-build ccache pkgconf
  qt6-base-dev libqt6opengl6-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
  libpulse-dev qt6-base-private-dev qt6-wayland libwayland-dev wayland-protocols
  libgl-dev libgl1-mesa-dri fonts-dejavu-core qt6-translations-l10n
  libglm-dev nlohmann-json3-dev rapidjson-dev libtbb-dev libhwy-dev libfmt-dev libexpected-dev libcli11-dev libspng-dev
  zlib1g-dev libeigen3-dev libtinygltf-dev libboost-dev libgif-dev libstb-dev
  libtiff-dev libtinyexr-dev libassimp-dev libdraco-dev libmeshoptimizer-dev libwebp-dev libgeotiff-dev libproj-dev
  libifcplusplus-dev
)
# shellcheck disable=SC2034
readonly test_packages=(libgtest-dev libgmock-dev xvfb xauth xdotool x11-xkb-utils python3 python3-jsonschema)
# shellcheck disable=SC2034
readonly bench_packages=(libbullet-dev libopenvdb-dev libimath-dev xvfb xauth time)

# as_root COMMAND...
as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages [PACKAGE...]: installs those that are missing, of these and of the build's own.
install_packages() {
  local package missing=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so install the equivalents of these yourself: ${build_packages[*]} $*" >&2
    return
  fi
  for package in "${build_packages[@]}" "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing missing packages: ${missing[*]}" >&2
  as_root apt-get update -qq >&2
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# install_web_packages: Node, and what web/package.json names.
install_web_packages() {
  install_packages
  command -v npm >/dev/null || install_packages nodejs npm
  npm install --prefix "$root/web" --silent --no-package-lock --no-audit --prefer-offline >&2
}

# on_virtual_display COMMAND...: replaces the script with a command that draws with Mesa's llvmpipe.
on_virtual_display() {
  unset WAYLAND_DISPLAY
  QT_QPA_PLATFORM=xcb LIBGL_ALWAYS_SOFTWARE=1 exec xvfb-run --auto-servernum \
    --server-args='-screen 0 2560x1600x24 -noreset' "$@"
}

# build TARGET [OPTION]: builds in Release, with a CMake option switched on. All output goes to standard error.
# CORBEL_PRESET=ci makes each warning an error.
build() {
  local target=$1 option=${2:-} preset=${CORBEL_PRESET:-release} cache=$root/build/CMakeCache.txt
  if [[ ! -f $root/build/build.ninja ]] || ! grep -q "^$option.*=ON$" "$cache" || ! grep -q "^CORBEL_PRESET:.*=$preset$" "$cache"; then
    cmake -S "$root" --preset "$preset" --log-level=NOTICE ${option:+"-D$option=ON"} >&2
  fi
  cmake --build "$root/build" --target "$target" --parallel "$(nproc)" >&2
}
