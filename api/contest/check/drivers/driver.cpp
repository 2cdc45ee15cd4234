// Calls the function of solution.cpp's class for each input; see runner.h, and languages.h for the
// macros. All but the call comes before the solution, out of the reach of its macros.

// A solution may use the whole library and its namespace without asking.
#include <bits/stdc++.h>
using namespace std;

namespace takeaway {

// In both widths, since only the call knows which it wants.
struct Argument {
    vector<int> ints;
    vector<long long> longs;
};

using Arguments = array<Argument, ARGUMENT_COUNT>;

Argument parse(const string &line) {
    Argument argument;
    char *end = nullptr;
    for (const char *at = line.c_str(); (at = strpbrk(at, "-0123456789")) != nullptr; at = end) {
        argument.longs.push_back(strtoll(at, &end, 10));
    }
    argument.ints.assign(argument.longs.begin(), argument.longs.end());
    return argument;
}

template <typename Result> string show(const Result &result) {
    if constexpr (is_arithmetic_v<Result>) {
        if (string_view(RETURNS) == "bool") {
            return result ? "true" : "false";
        }
        return to_string(static_cast<long long>(result));
    } else {
        return result;
    }
}

string call(Arguments &arguments);

} // namespace takeaway

int main() {
    ifstream calls("/dev/fd/100");
    ofstream answers("/dev/fd/101");
    setvbuf(stdout, nullptr, _IOLBF, 0); // so that a crash loses no line
    for (;;) {
        cout.flush();
        fflush(stdout);
        answers << '\0' << flush;
        takeaway::Arguments arguments;
        for (takeaway::Argument &argument : arguments) {
            string line;
            if (!getline(calls, line)) {
                return 0;
            }
            argument = takeaway::parse(line);
        }
        answers << takeaway::call(arguments) << '\n';
    }
}

#define main solution_main
#include <solution.cpp> // NOLINT(bugprone-suspicious-include)

#define INT(i) arguments[i].ints[0]
#define LONG(i) arguments[i].longs[0]
#define INT_LIST(i) arguments[i].ints
#define LONG_LIST(i) arguments[i].longs

std::string takeaway::call(Arguments &arguments) {
    return takeaway::show(std::make_unique<::Solution>()->FUNCTION(ARGUMENTS));
}
