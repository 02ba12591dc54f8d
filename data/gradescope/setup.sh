#!/usr/bin/env bash
# Gradescope runs this once, as root, with a network. It installs only what is missing.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
export PATH="$here/node/bin:$PATH"

if ! command -v apt-get >/dev/null; then
  echo 'This autograder needs Ubuntu. Choose it as the base image, under "Configure Autograder".' >&2
  exit 1
fi

has_node() {
  node -e 'const [a, b] = process.versions.node.split(".").map(Number);
    process.exit((a === 20 && b >= 19) || (a === 22 && b >= 13) || a >= 24 ? 0 : 1)' 2>/dev/null
}

has_java() {
  [[ "$(javac -version 2>&1)" =~ javac\ ([0-9]+) ]] && [ "${BASH_REMATCH[1]}" -ge 17 ]
}

# A course takes programs in any language. An exercise needs only Node.
packages=()
needs_java=false
if [ -d "$here/course" ]; then
  command -v python3 >/dev/null || packages+=(python3)
  command -v g++ >/dev/null || packages+=(g++)
  has_java || needs_java=true
fi
has_node || command -v curl >/dev/null || packages+=(curl ca-certificates)
if [ ${#packages[@]} -gt 0 ] || $needs_java; then
  apt-get update
  # The image's default Java is 11, which cannot build a switch expression.
  if $needs_java; then
    if apt-cache show openjdk-21-jdk-headless >/dev/null 2>&1; then java=21; else java=17; fi
    packages+=("openjdk-$java-jdk-headless")
  fi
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

# Some packages hold a program for one system. If the zip was made on another, or lacks a
# package, npm fetches the right ones.
cd "$here/grader"
if ! node -e 'require("@lydell/node-pty");
    const { dependencies } = require("./package.json");
    for (const name in dependencies) require("fs").statSync(`node_modules/${name}`);
    if (dependencies.vitest) import("vitest/node");' 2>/dev/null; then
  rm -rf node_modules
  npm install --ignore-scripts --no-audit --no-fund
fi
