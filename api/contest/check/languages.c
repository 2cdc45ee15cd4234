#include "contest/check/languages.h"

#include "arithmetic.h"

#include <string.h>
#include <strings.h>

// Many programs read a file of their own unless ONLINE_JUDGE is set.
#define GCC_FLAGS " -O2 -pipe -fmax-errors=5 -DONLINE_JUDGE -o program "
#define CALL_MACROS                                                                                \
    " -I. -DFUNCTION=$CHECK_FUNCTION -DRETURNS='\"'$CHECK_RETURNS'\"' "                            \
    "-DARGUMENT_COUNT=$CHECK_COUNT"                                                                \
    " \"-DARGUMENTS=$CHECK_ARGUMENTS\""
#define CALL_WORDS " $CHECK_FUNCTION $CHECK_RETURNS $CHECK_COUNT"

#define PYTHON_BUILD "python3 -m py_compile solution.py"

// Java and Node size their own stacks. Node's must fit in the 256 MB that the process is given.
#define JAVA_BUILD                                                                                 \
    "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -nowarn -proc:none -d . "  \
    "Solution.java Driver.java"
#define JAVA_RUN                                                                                   \
    "java -Xss256m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp . takeaway.Driver"
#define NODE_BUILD "node --check solution.js"
#define NODE_RUN "node --stack-size=250000"

#define METHOD "a class Solution with a method"

static const Language languages[] = {
    {{".py"},
     "solution.py",
     "Python 3",
     METHOD,
     .whole = {PYTHON_BUILD, "python3 driver.py $CHECK_FUNCTION"},
     .function = {PYTHON_BUILD, "python3 driver.py" CALL_WORDS}},
    {{".c"},
     "solution.c",
     "GCC",
     "a function",
     .whole = {"gcc" GCC_FLAGS "solution.c -lm", "./program"},
     .function = {"gcc" GCC_FLAGS "driver.c -lm" CALL_MACROS, "./program"}},
    {{".cpp", ".cc"},
     "solution.cpp",
     "GCC's C++ compiler",
     METHOD,
     .whole = {"g++ -std=gnu++20" GCC_FLAGS "solution.cpp", "./program"},
     .function = {"g++ -std=gnu++20" GCC_FLAGS "driver.cpp" CALL_MACROS, "./program"}},
    {{".java"},
     "Solution.java",
     "a JDK",
     METHOD,
     .whole = {JAVA_BUILD, JAVA_RUN},
     .function = {JAVA_BUILD, JAVA_RUN CALL_WORDS},
     .preface = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                "import java.math.*; import takeaway.Driver.*; ",
     // With no package and no public class, the names of the file and its folder do not matter.
     // The driver has its own Pair.
     .blanked = "^[ \t]*(package[ \t][^;]*;|import javafx\\.util\\.[^;]*;)|\\b(public)[[:space:]]+"
                "((final|abstract)[[:space:]]+)?(class|interface|enum|record)\\b"},
    {{".js"},
     "solution.js",
     "Node.js",
     "a function",
     .whole = {NODE_BUILD, NODE_RUN " solution.js"},
     .function = {NODE_BUILD, NODE_RUN " driver.js" CALL_WORDS}},
};

const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; i < LENGTH_OF(languages) && ending != NULL; i++) {
        for (size_t e = 0; e < LENGTH_OF(languages[i].endings); e++) {
            const char *known = languages[i].endings[e];
            if (known != NULL && strcasecmp(ending, known) == 0) {
                return &languages[i];
            }
        }
    }
    return NULL;
}
