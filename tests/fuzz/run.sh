#!/usr/bin/env bash
# Builds the libFuzzer targets and runs each in turn. What they learn is kept in BUILD_DIR/inputs,
# and an input that fails is saved there.
set -euo pipefail

if (($# < 2)); then
    echo "usage: $0 BUILD_DIR SECONDS [TARGET...]" >&2
    exit 2
fi
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
mkdir -p "$1"
build=$(cd "$1" && pwd)
seconds=$2
targets=("${@:3}")
((${#targets[@]})) || mapfile -t targets < <(basename -s .c "$root"/tests/fuzz/*.c)

cmake -S "$root" -B "$build" -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-O1 -g -fsanitize=fuzzer-no-link" \
    -DKAZE_TESTS=ON -DKAZE_SANITIZE=ON -DKAZE_FUZZ=ON >/dev/null
cmake --build "$build" --target "${targets[@]/#/seed-}" "${targets[@]/#/fuzz-}"

mkdir -p "${targets[@]/#/$build/inputs/}"
cd "$build/inputs"
for target in "${targets[@]}"; do
    (cd "$target" && "$build/bin/seed-$target")
    echo "fuzzing $target for $seconds s" >&2
    "$build/bin/fuzz-$target" "$target" -max_total_time="$seconds" -timeout=10 -max_len=8192 \
        -malloc_limit_mb=512 -artifact_prefix="$build/inputs/$target-" -verbosity=0 \
        -print_final_stats=1
done
