#!/usr/bin/env bash
# Coverage-guided fuzzing, with the C under AddressSanitizer and UBSan. Needs clang.
# usage: run.sh SECONDS [lines] [artifact] [results] [readers]
# Corpora and failing inputs are kept in artifacts/fuzz/.
set -euo pipefail
seconds=$1 kept=$PWD/artifacts/fuzz
shift
[ $# -gt 0 ] || set -- lines artifact results readers
source tests/native/instrumented.sh
instrument clang -fsanitize=address,fuzzer-no-link,undefined -fsanitize-trap=undefined

runtime=$("$python" -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so
for target; do
    mkdir -p "$kept/$target"
    # The readers are all Python, and far quicker with its own allocator.
    [ "$target" = readers ] && PYTHONMALLOC=pymalloc || PYTHONMALLOC=malloc
    BOGGLE_HOME=$copy/home LD_PRELOAD=$runtime "$python" -m tests.fuzz.targets "$target" \
        "$kept/$target" tests/boards/forms -max_total_time="$seconds" -max_len=2000 -timeout=20 \
        -artifact_prefix="$kept/$target-" -print_final_stats=1
done
