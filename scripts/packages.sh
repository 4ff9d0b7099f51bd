# Sourced by the other scripts: installs the system packages that are missing.
# shellcheck shell=bash disable=SC2034

BUILD_PACKAGES=(gcc libc6-dev)
RENDER_PACKAGES=(mesa-vulkan-drivers libvulkan1)
WINDOW_PACKAGES=(libx11-xcb1 libxkbcommon-x11-0 libxcursor1 libxi6)
VIRTUAL_DISPLAY_PACKAGES=(xvfb xauth xdotool)

# Packages that are only wanted for a program, which may have been installed some other way.
provided_elsewhere() {
  case $1 in
    gcc) command -v cc ;;
    espeak-ng | ffmpeg | parallel | chromium | npm | shellcheck) command -v "$1" ;;
    binaryen) command -v wasm-split ;;
    nodejs) command -v node ;;
    librsvg2-bin) command -v rsvg-convert ;;
    python3-venv) python3 -c 'import ensurepip, venv' ;;
    *) false ;;
  esac >/dev/null 2>&1
}

# Takes Debian's names. Elsewhere it names what may be missing and goes on, since it cannot tell.
need_packages() {
  local package missing=() as_root=()
  for package in "$@"; do
    provided_elsewhere "$package" && continue
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "If a step fails, install your system's equivalents of these Debian packages: ${missing[*]}" >&2
    return 0
  fi
  echo "Installing missing system packages: ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"; } </dev/null >&2; then
    echo "That failed. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
}

need_rust() {
  command -v cargo >/dev/null || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  command -v cargo >/dev/null || { echo "Install Rust 1.95 or later first: https://rustup.rs" >&2 && return 1; }
}

# Runs a command of cargo for another platform. Where rustup cannot add its standard library,
# conda-forge's Rust stands in, since that library fits only the compiler of its own version.
cargo_for() {
  local target=$1 command=$2 folder=${CARGO_TARGET_DIR:-$PWD/target}/conda-rust/$1
  shift 2
  if [ -d "$(rustc --print target-libdir --target "$target")" ] ||
    { [ ! -x "$folder/bin/cargo" ] && rustup target add "$target"; }; then
    cargo "$command" --target "$target" "$@"
    return
  fi
  command -v micromamba >/dev/null || { echo "Install Rust's standard library for $target first" >&2 && return 1; }
  [ -x "$folder/bin/cargo" ] || micromamba create -q -y -p "$folder" -c conda-forge rust=1.96.0 "rust-std-$target=1.96.0"
  PATH=$folder/bin:$PATH cargo "$command" --target "$target" "$@"
}

# Takes the folder of a package.json.
need_node_modules() {
  need_packages nodejs npm
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] && return
  echo "Installing npm packages into $1/node_modules" >&2
  npm ci --silent --ignore-scripts --prefix "$1"
}
