#!/usr/bin/env bash
# Unpacks Debian's source packages of the libraries that a cross build compiles for itself, each
# into FOLDER/NAME. It asks the archives that apt already uses, and changes none of apt's settings.
# usage: sources.sh FOLDER NAME[/RELEASE]...
set -euo pipefail

mkdir -p "$1"
folder=$(cd "$1" && pwd)
shift
missing=()
for name in "$@"; do [[ -d $folder/${name%/*} ]] || missing+=("$name"); done
((${#missing[@]})) || exit 0

work=$(mktemp -d "$folder/work.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{lists/partial,parts,cache}
# shellcheck disable=SC2016 # These are apt's own variables.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' \
    'Origin: Debian' | sort -u >"$work/sources.list"
if [[ ! -s $work/sources.list ]]; then
    echo "sources.sh: apt knows no Debian archive. Unpack these into $folder: ${missing[*]}" >&2
    exit 1
fi
# shellcheck disable=SC2016
read -r archive release < <(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Label: Debian' | sort)
for name in "${missing[@]}"; do
    [[ $name != */* ]] || echo "deb-src $archive ${name#*/} main" >>"$work/sources.list"
done
sort -u -o "$work/sources.list" "$work/sources.list"
apt=(apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts"
    -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" -o APT::Sandbox::User="$(id -un)")
echo "unpacking the sources of ${missing[*]}" >&2
"${apt[@]}" update

# unpack NAME [RELEASE]
unpack() {
    rm -rf "${work:?}/$1"
    mkdir "$work/$1"
    (cd "$work/$1" && "${apt[@]}" source --only-source "$1${2:+/$2}" >/dev/null 2>"$work/log") &&
        mv "$work/$1"/*/ "$folder/$1"
}

for name in "${missing[@]}"; do
    if [[ $name == */* ]]; then
        unpack "${name%/*}" "${name#*/}" || { cat "$work/log" >&2 && exit 1; }
        continue
    fi
    unpack "$name" && continue
    echo "sources.sh: the archive does not serve the newest $name, so this is $release's own" >&2
    unpack "$name" "$release" || { cat "$work/log" >&2 && exit 1; }
done
