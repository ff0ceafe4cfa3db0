#!/usr/bin/env bash
# Coverage-guided fuzzing, with the C under AddressSanitizer and UBSan. Needs clang.
# usage: run.sh SECONDS [c] [lines] [artifact] [results] [readers]
# `c` is the C that parses, alone and fast; the others drive the whole of a reader from Python.
# Corpora and failing inputs are kept in artifacts/fuzz/.
set -euo pipefail
seconds=$1 kept=$PWD/artifacts/fuzz
shift
[ $# -gt 0 ] || set -- c lines artifact results readers
source tests/native/instrumented.sh
instrument clang -fsanitize=address,fuzzer-no-link,undefined -fsanitize-trap=undefined

runtime=$("$python" -c 'import atheris; print(atheris.path())')/asan_with_fuzzer.so
for target; do
    mkdir -p "$kept/$target"
    if [ "$target" = c ]; then
        clang -std=c11 -O2 -g -fsanitize=address,fuzzer,undefined -fno-sanitize-recover=all \
            tests/fuzz/readers.c boggle/native/lib/{base,formats}/*.c -o readers
        "$python" -m tests.fuzz.seeds "$kept/c"
        ./readers "$kept/c" -max_total_time="$seconds" -max_len=600 -timeout=20 \
            -artifact_prefix="$kept/c-" -print_final_stats=1
        continue
    fi
    # The readers are all Python, and far quicker with its own allocator.
    [ "$target" = readers ] && PYTHONMALLOC=pymalloc || PYTHONMALLOC=malloc
    BOGGLE_HOME=$copy/home LD_PRELOAD=$runtime "$python" -m tests.fuzz.targets "$target" \
        "$kept/$target" tests/boards/forms -max_total_time="$seconds" -max_len=2000 -timeout=20 \
        -artifact_prefix="$kept/$target-" -print_final_stats=1
done
