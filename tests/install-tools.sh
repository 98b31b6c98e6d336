#!/usr/bin/env bash
# Installs, from Debian or Ubuntu, the programs that the tests use to judge cardgen's output.
# Each argument is one more, as COMMAND:PACKAGE.
set -euo pipefail

# Debian also has Chromium without its windows and toolbars, in which a page opens in half the time.
browser=chromium
if grep -qsx ID=debian /etc/os-release; then browser=chromium-headless-shell; fi

missing=()
for pair in gs:ghostscript pdffonts:poppler-utils qpdf:qpdf "$browser:$browser" pgrep:procps \
    localc:libreoffice-calc "$@"; do
    command -v "${pair%:*}" >/dev/null || missing+=("${pair#*:}")
done
[ -f /usr/share/unicode/BidiTest.txt ] || missing+=(unicode-data)
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "The tests need these programs; please install them: ${missing[*]}" >&2
    exit 1
fi
as_root=()
[ "$(id -u)" = 0 ] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
