# Sourced. `instrument COMPILER FLAGS...` copies the project into $copy, builds the extension
# there with those flags, and makes that copy the one that Python imports.
python=$PWD/.venv/bin/python
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT

instrument() {
    cp -r boggle data pipeline tests tools pyproject.toml "$copy"
    cd "$copy"
    local include
    include=$("$python" -c 'import sysconfig; print(sysconfig.get_path("include"))')
    find boggle/native -name '*.c' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} \
        "$@" -std=c11 -O1 -g1 -fPIC -fno-omit-frame-pointer -I"$include" -c {} -o {}.o
    "$@" -shared boggle/native/{python,lib/*}/*.c.o -lm -o boggle/native/_native.abi3.so
    # Where Python is told to write no bytecode, each program of a test would compile it again.
    "$python" -m compileall -q boggle data pipeline tools
    # Python keeps memory until it exits, and its own allocator would hide overruns.
    export PYTHONPATH=$copy PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0:malloc_context_size=0:quarantine_size_mb=16
}
