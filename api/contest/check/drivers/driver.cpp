// Calls the method of a class Solution for each input; see runner.h, and build.sh for the macros.
// Nearly all of it comes before the solution, out of the reach of its macros.

// A solution may use the whole library and its namespace without asking.
#include <bits/stdc++.h>
using namespace std;

namespace takeaway {

// In both widths, since only the call knows which it wants.
struct Argument {
    vector<int> ints;
    vector<long long> longs;
};

array<Argument, ARGUMENT_COUNT> arguments;

Argument parse(const string &line) {
    Argument argument;
    char *end = nullptr;
    for (const char *at = line.c_str(); (at = strpbrk(at, "-0123456789")) != nullptr; at = end) {
        argument.longs.push_back(strtoll(at, &end, 10));
    }
    argument.ints.assign(argument.longs.begin(), argument.longs.end());
    return argument;
}

string show(const string &result) {
    return result;
}

string show(long long result) {
    if (strcmp(RETURNS, "bool") == 0) {
        return result != 0 ? "true" : "false";
    }
    return to_string(result);
}

#define INT(i) arguments[i].ints[0]
#define LONG(i) arguments[i].longs[0]
#define INT_LIST(i) arguments[i].ints
#define LONG_LIST(i) arguments[i].longs

using Call = string (*)();

// The overload for a class that has the method. Given 0, it is preferred to the next.
template <typename Class>
auto find_call(int /*rank*/) -> decltype(show((new Class)->FUNCTION(ARGUMENTS)), Call()) {
    return [] { return show(make_unique<Class>()->FUNCTION(ARGUMENTS)); };
}

template <typename Class> Call find_call(long /*rank*/) {
    return nullptr;
}

#undef INT
#undef LONG

Call solution_call();

// `::Solution` means this one only if the file has none.
namespace absent {
struct Solution {};
} // namespace absent

} // namespace takeaway

int main() {
    ifstream calls("/proc/self/fd/100");
    ofstream answers("/proc/self/fd/101");
    setvbuf(stdout, nullptr, _IOLBF, 0); // so that a crash loses no line
    takeaway::Call call = takeaway::solution_call();
    if (call == nullptr) {
        answers << "misfit";
        return EXIT_FAILURE;
    }
    for (;;) {
        cout.flush();
        fflush(stdout);
        answers << '\0' << flush;
        for (takeaway::Argument &argument : takeaway::arguments) {
            string line;
            if (!getline(calls, line)) {
                return 0;
            }
            argument = takeaway::parse(line);
        }
        answers << call() << '\n';
    }
}

#define main solution_main
#include SOURCE // NOLINT(bugprone-suspicious-include)

using namespace takeaway::absent;

takeaway::Call takeaway::solution_call() {
    return find_call<::Solution>(0);
}
