#!/usr/bin/env bash
# Gradescope runs this once, as root, with a network. It installs only what is missing.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
export PATH="$here/node/bin:$PATH"

has_node() {
  node -e 'const [a, b] = process.versions.node.split(".").map(Number);
    process.exit((a === 20 && b >= 19) || (a === 22 && b >= 12) || a > 22 ? 0 : 1)' 2>/dev/null
}

packages=()
command -v python3 >/dev/null || packages+=(python3)
command -v javac >/dev/null || packages+=(default-jdk-headless)
command -v g++ >/dev/null || packages+=(g++)
has_node || command -v curl >/dev/null || packages+=(curl ca-certificates)
if [ ${#packages[@]} -gt 0 ]; then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
fi

# Ubuntu's own Node is too old, so this takes the official build and checks its checksum.
if ! has_node; then
  site=https://nodejs.org/dist/latest-v22.x
  case "$(uname -m)" in aarch64) processor=arm64 ;; *) processor=x64 ;; esac
  mkdir -p "$here/node"
  cd "$here/node"
  curl -fsSL "$site/SHASUMS256.txt" | grep "linux-$processor.tar.gz\$" >checksum
  read -r _ archive <checksum
  curl -fsSL "$site/$archive" >"$archive"
  sha256sum -c checksum
  tar -xzf "$archive" --strip-components 1
  rm "$archive"
  hash -r
fi

# The TypeScript starters need these. A zip that was made from a checkout has them already.
for package in STARTER_PACKAGES; do
  name="${package%@*}"
  if [ ! -d "$here/grader/node_modules/$name" ]; then
    npm install --prefix "$here/fetched" --ignore-scripts --no-audit --no-fund "$package"
    cp -R "$here/fetched/node_modules/$name" "$here/grader/node_modules/"
  fi
done
