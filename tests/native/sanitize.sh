#!/usr/bin/env bash
# Runs the tests that reach the C under AddressSanitizer and UBSan. Needs gcc.
set -euo pipefail
source tests/native/instrumented.sh
instrument gcc -fsanitize=address,undefined -fno-sanitize-recover=all

# The C++ runtime must be loaded with the sanitizer's, or marisa could not throw.
LD_PRELOAD="$(gcc -print-file-name=libasan.so) $(gcc -print-file-name=libstdc++.so.6)"
export LD_PRELOAD
"$python" -c 'import sys; from boggle.native import _native as c; assert c.__file__.startswith(sys.argv[1])' "$copy"
# Compiling the large reference lists is mostly Python, and slow here.
unset BOGGLE_TEST_REFERENCE
# So is the Python kernel. The C meets the same boards, and the portable kernel is the reference.
export BOGGLE_TEST_C_ONLY=1
"$python" -m pytest -q -rfE --capture=sys -n auto --maxprocesses 4 -m "not slow_when_sanitized" \
    tests/dictionary/test_{artifact,letters,table}.py tests/games/test_scoring.py \
    tests/{rules,boards,solver,formats,solve_batch,roll,report,search,prove}
