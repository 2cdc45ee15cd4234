#!/bin/sh
# Builds a solution in the current folder. It prints the function's signature in the solution's
# language, and then a tab and the command that runs it.
#
# Usage: build.sh SOURCE program|function [FUNCTION RETURNS PARAMETERS]
#
# RETURNS is int, long, bool or string. PARAMETERS are words such as INT_LIST:values and LONG:n.
# The drivers are in takeaway/, and takeaway/beside leads to the folder that the source came from.
# The status is 1 if the source is at fault and 2 if the tools are, with the reason on standard
# error. So each driver can be built and run with no solution, which shows that the tools work.
set -u

source=$1 kind=$2 function=${3-} returns=${4-int} parameters=${5-INT:n}
count=0 arguments='' call=''
for parameter in $parameters; do
    arguments="$arguments${arguments:+,}${parameter%:*}($count)"
    count=$((count + 1))
done
[ "$kind" = program ] || call="$function $returns $count"
exec 3>&1 >&2

# Takes a language's forms of the four kinds of parameter, where @ is the name, and sets `listed`.
list_parameters() {
    listed=
    for parameter in $parameters; do
        case ${parameter%:*} in
        INT) form=$1 ;; LONG) form=$2 ;; INT_LIST) form=$3 ;; LONG_LIST) form=$4 ;;
        esac
        while [ "${form#*@}" != "$form" ]; do form=${form%%@*}${parameter#*:}${form#*@}; done
        listed="$listed${listed:+, }$form"
    done
}

# Takes a language's types for int, long, bool and string, and prints the one that is returned.
result_type() {
    case $returns in int) echo "$1" ;; long) echo "$2" ;; bool) echo "$3" ;; *) echo "$4" ;; esac
}

runs_as() {
    printf '\t%s' "$*" >&3
}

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
    "$tool" -O2 -pipe -fmax-errors=5 -DONLINE_JUDGE -iquote takeaway/beside -o program \
        $flags "$@" -lm
}

# The driver comes on standard input, so that it includes the file from the current folder.
gcc_compile_driver() {
    included=$1
    shift
    gcc_compile "-DSOURCE=\"$included\"" "-DFUNCTION=${function:-none}" "-DRETURNS=\"$returns\"" \
        "-DARGUMENT_COUNT=$count" "-DARGUMENTS=$arguments" "$@" -x "$language" - \
        <"takeaway/$driver"
}

gcc_build() {
    if [ -z "$call" ]; then
        with_any_standard gcc_compile "$source"
    else
        with_any_standard gcc_compile_driver "$source" ||
            { [ "$language" = c ] && with_any_standard gcc_compile_driver "$source" -DNO_FUNCTION; }
    fi || {
        grep -q "^$source:[0-9:]* error" takeaway/errors ||
            must_work gcc_compile_driver /dev/null -DNO_FUNCTION "-std=${standards##* }"
        return 1
    }
    [ -x program ] || give_up "no program may run in ${PWD%/*}, which is mounted noexec." \
        "Name another folder in TMPDIR."
    runs_as ./program
}

gcc_takes() {
    "$tool" -Werror "$1" -x "$language" -E /dev/null >/dev/null 2>&1
}

build_c() {
    tool=gcc language=c driver=driver.c standards="gnu17 gnu2x" flags=
    need gcc GCC
    list_parameters 'int @' 'long long @' 'int* @, int @Size' 'long long* @, int @Size'
    printf '%s' "$(result_type int 'long long' bool 'char*') $function($listed)" >&3
    # Since GCC 14, old habits such as an implicit int are errors without it.
    gcc_takes -fpermissive && flags=-fpermissive
    grep -q 'typedef.*[ }]bool *;' "$source" && flags="$flags -DOWN_BOOL"
    gcc_build || { cat takeaway/errors; exit 1; }
}

build_cpp() {
    tool=g++ language=c++ driver=driver.cpp standards=gnu++2a flags=
    [ -n "$call" ] || standards="$standards gnu++14"
    need g++ "GCC's C++ compiler"
    list_parameters 'int @' 'long long @' 'vector<int>& @' 'vector<long long>& @'
    printf 'class Solution {\npublic:\n    %s' \
        "$(result_type int 'long long' bool string) $function($listed)" >&3
    for newest in gnu++2c gnu++2b; do
        gcc_takes "-std=$newest" && standards="$newest $standards" && break
    done
    gcc_build && return
    version=$(g++ -dumpversion)
    too_old="g++ $version is too old for some of C++23, which LeetCode uses. That needs g++ 14."
    [ "${version%%.*}" -ge 14 ] && too_old=
    [ -n "$too_old" ] && grep -qE '\( *this +(const +)?(auto\b|\w+ *&)' "$source" &&
        give_up "your file has a parameter marked \"this\". $too_old"
    cat takeaway/errors
    printf %s "$too_old"
    exit 1
}

build_py() {
    tool=python3
    need python3 "Python 3"
    list_parameters '@: int' '@: int' '@: List[int]' '@: List[int]'
    printf 'class Solution:\n    def %s:' \
        "$function(self, $listed) -> $(result_type int int bool str)" >&3
    must_work python3 takeaway/driver.py
    python3 -I -m py_compile "$source" || exit 1
    runs_as python3 -B takeaway/driver.py "$source" "${call:-$function}"
}

# With no package and no public class, the names of the file and its folder do not matter. The
# driver has its own Pair. A function's imports go on its first line, so that no line moves.
java_edit() {
    imports="import java.util.*; import java.util.function.*; import java.util.stream.*;"
    imports="$imports import java.math.*; import takeaway.Driver.*;"
    declaration='[[:space:]]+((final|abstract)[[:space:]]+)?(class|interface|enum|record)\b'
    LC_ALL=C sed -E -i -e ':all' -e '$!{N;ball' -e '}' \
        -e 's/(^|\n)[[:blank:]]*(package[[:blank:]]|import javafx\.util\.)[^;]*;/\1/g' \
        -e "s/\bpublic($declaration)/\1/g" -e "s/^/${call:+$imports }/" "$source"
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
    list_parameters 'int @' 'long @' 'int[] @' 'long[] @'
    printf 'class Solution {\n    public %s' \
        "$(result_type int long boolean String) $function($listed)" >&3
    java_edit
    java_compile "$source" 2>/dev/null || {
        must_work java_compile
        java_compile -sourcepath takeaway/beside "$source" || exit 1
    }
    tool=java
    set -- java -Xss256m -Xms64m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp . \
        takeaway.Driver
    must_work "$@"
    runs_as "$@" "${source%.java}" "$call"
}

# Node sizes its own stack, which must fit in the 256 MB that the process is given.
build_js() {
    tool=node
    need node Node.js
    list_parameters @ @ @ @
    printf 'function %s' "$function($listed)" >&3
    echo '{"type":"commonjs"}' >package.json # or Node would heed one in a folder above
    must_work node takeaway/driver.js
    if node --check "$source" 2>takeaway/errors; then
        runs_as node --stack-size=250000 takeaway/driver.js "$source" "$call"
    elif [ -z "$call" ] && cp "$source" program.mjs && node --check program.mjs 2>/dev/null; then
        ln -s takeaway/beside/*.js takeaway/beside/*.[cm]js . 2>/dev/null # for it to import
        runs_as node --stack-size=250000 program.mjs
    else
        cat takeaway/errors
        exit 1
    fi
}

case $source in
*.cc) build_cpp ;;
*) "build_${source##*.}" ;;
esac
