#!/bin/sh
# Builds a solution in the current folder, and prints the command that runs it.
#
# Usage: build.sh SOURCE program|function [FUNCTION RETURNS ARGUMENT_COUNT ARGUMENTS]
#
# RETURNS is int, long, bool or string. ARGUMENTS are types and places, such as INT_LIST(0),LONG(1).
# The drivers are in takeaway/, and takeaway/beside leads to the folder that the source came from.
# The status is 1 if the source is at fault and 2 if the tools are, with the reason on standard
# error. So each driver can be built and run with no solution, which shows that the tools work.
set -u

source=$1 kind=$2 function=${3-} returns=${4-int} count=${5-1} arguments=${6-INT(0)}
call=
[ "$kind" = program ] || call="$function $returns $count"
exec 3>&1 >&2

give_up() {
    echo "$@"
    exit 2
}

need() {
    command -v "$1" >/dev/null || give_up "$1 is not on the PATH. Install $2."
}

must_work() {
    words=$("$@" 2>&1) || give_up "$tool fails even without your file. It says: $words"
}

# Some programs that judges accept break a later standard, by naming a variable `size`, say. So each
# is tried in turn. Only the first one's errors are shown.
with_any_standard() {
    log=takeaway/errors
    for standard in $standards; do
        "$@" "-std=$standard" 2>"$log" && return
        log=/dev/null
    done
    return 1
}

# Many programs read a file of their own unless ONLINE_JUDGE is set.
gcc_compile() {
    # shellcheck disable=SC2086 # it holds several words
    "$tool" -O2 -pipe -fmax-errors=5 -DONLINE_JUDGE -iquote takeaway/beside -o program $flags "$@" -lm
}

# The driver comes on standard input, so that it includes the file from the current folder.
gcc_compile_driver() {
    included=$1
    shift
    gcc_compile "-DSOURCE=\"$included\"" "-DFUNCTION=${function:-none}" "-DRETURNS=\"$returns\"" \
        "-DARGUMENT_COUNT=$count" "-DARGUMENTS=$arguments" "$@" -x "$language" - \
        <"takeaway/driver.${source##*.}"
}

gcc_build() {
    if [ "$kind" = program ]; then
        with_any_standard gcc_compile "$source"
    else
        with_any_standard gcc_compile_driver "$source" ||
            { [ "$language" = c ] && with_any_standard gcc_compile_driver "$source" -DNO_FUNCTION; }
    fi || {
        must_work gcc_compile_driver /dev/null -DNO_FUNCTION "-std=${standards##* }"
        return 1
    }
    [ -x program ] || give_up "no program may run in ${PWD%/*}, which is mounted noexec." \
        "Name another folder in TMPDIR."
    echo ./program >&3
}

gcc_takes() {
    "$tool" -Werror "$1" -x "$language" -E /dev/null >/dev/null 2>&1
}

build_c() {
    tool=gcc language=c standards="gnu17 gnu2x" flags=
    need gcc GCC
    # Since GCC 14, old habits such as an implicit int are errors without it.
    gcc_takes -fpermissive && flags=-fpermissive
    grep -q 'typedef.*[ }]bool *;' "$source" && flags="$flags -DOWN_BOOL"
    gcc_build || { cat takeaway/errors; exit 1; }
}

build_cpp() {
    tool=g++ language=c++ standards="gnu++2a gnu++14" flags=
    need g++ "GCC's C++ compiler"
    for newest in gnu++2c gnu++2b; do
        gcc_takes "-std=$newest" && standards="$newest $standards" && break
    done
    gcc_build && return
    version=$(g++ -dumpversion)
    too_old="g++ $version is too old for some of C++23, which LeetCode uses. Install g++ 14 or later."
    [ "${version%%.*}" -ge 14 ] && too_old=
    [ -n "$too_old" ] && grep -qE '\( *this +(const +)?\w+[ &]+\w' "$source" &&
        give_up "your file has a parameter marked \"this\". $too_old"
    cat takeaway/errors
    printf %s "$too_old"
    exit 1
}

build_py() {
    tool=python3
    need python3 "Python 3"
    must_work python3 takeaway/driver.py
    python3 -I -m py_compile "$source" || exit 1
    echo "python3 -B takeaway/driver.py $source ${call:-$function}" >&3
}

java_compile() {
    javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -proc:none -cp . \
        -d . takeaway/Driver.java "$@"
}

# A class beside the file is looked for only if one is missing, lest it hide one of the library's.
# Left alone, Java's heap starts at a share of the machine's memory, and garbage fills it.
build_java() {
    tool=javac
    need javac "a JDK"
    need java "a JDK"
    java_compile "$source" 2>/dev/null || {
        must_work java_compile
        java_compile -sourcepath takeaway/beside "$source" || exit 1
    }
    tool=java
    set -- java -Xss256m -Xms64m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp . \
        takeaway.Driver
    must_work "$@"
    echo "$* ${source%.java} $call" >&3
}

# Node sizes its own stack, which must fit in the 256 MB that the process is given.
build_js() {
    tool=node
    need node Node.js
    echo '{"type":"commonjs"}' >package.json # or Node would heed one in a folder above
    must_work node takeaway/driver.js
    if node --check "$source" 2>takeaway/errors; then
        echo "node --stack-size=250000 takeaway/driver.js $source $call" >&3
    elif [ "$kind" = program ] && cp "$source" program.mjs && node --check program.mjs 2>/dev/null; then
        ln -s takeaway/beside/*.js takeaway/beside/*.[cm]js . 2>/dev/null # for it to import
        echo "node --stack-size=250000 program.mjs" >&3
    else
        cat takeaway/errors
        exit 1
    fi
}

"build_${source##*.}"
