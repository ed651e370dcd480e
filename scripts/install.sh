#!/usr/bin/env bash
# Installs the output of make build under a prefix, for make install and make dist.
# usage: install.sh PREFIX LIBRARY LIBRARY_LICENSE_DIRECTORY
set -euo pipefail
umask 022
prefix=$1 library=$2 runtime_files=$3
data_directory=$prefix/share/scopegate

# install_files MODE DIRECTORY FILE...
install_files() { mkdir -p "$2" && install -m "$1" "${@:3}" "$2"; }

install_files 755 "$prefix/bin" bin/scopegate
install_files 644 "$prefix/lib/scopegate" "$library" bin/scopegate-{envoy,extism}.wasm

rm -rf "$data_directory"/{docs,examples,licenses}
install_files 644 "$data_directory" LICENSE README.md CONTRIBUTING.md CHANGELOG.md
find docs examples -name node_modules -prune -o -type f ! -name demo.sh ! -name '.*' ! -name '*.bundle' -print | while read -r file; do
  install_files 644 "$data_directory/$(dirname "$file")" "$file"
done
# Envoy's example is run from the prefix, as it is from the checkout.
sed 's|filename: bin/|filename: lib/scopegate/|' examples/envoy/envoy.yaml >"$data_directory/examples/envoy/envoy.yaml"

install_files 644 "$data_directory/licenses/onnxruntime" "$runtime_files"/{LICENSE,ThirdPartyNotices.txt}
# Packagers move Go's own copy out of GOROOT. This is the same text.
install_files 644 "$data_directory/licenses/go" "$(go list -m -f '{{.Dir}}' golang.org/x/sys)"/{LICENSE,PATENTS}

list_linked_modules() { go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' "$@"; }
{
  list_linked_modules ./cmd/scopegate
  CGO_ENABLED=0 GOOS=wasip1 GOARCH=wasm list_linked_modules ./plugin/envoy ./plugin/extism
} | sort -u | while read -r module module_directory; do
  # Subdirectories hold the licences of a module's vendored code and fonts.
  (cd "$module_directory" && find . -type f ! -name '*.go' ! -name '*.sh' ! -path '*/testdata/*' | grep -iE 'licen[cs]e|copying|notice|patents') | while read -r file; do
    install_files 644 "$data_directory/licenses/$module/$(dirname "$file")" "$module_directory/$file"
  done || { echo "found no licence in $module" >&2; exit 1; }
done
