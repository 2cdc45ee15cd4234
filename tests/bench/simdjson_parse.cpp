// Prints the least nanoseconds in which simdjson parses a file that is already in memory, with a
// parser whose buffers are warm, and the length of its "values".

#include <simdjson.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

int main(int count, char **arguments) {
    using Clock = std::chrono::steady_clock;
    simdjson::padded_string json;
    if (count != 2 || simdjson::padded_string::load(arguments[1]).get(json) != simdjson::SUCCESS) {
        return 1;
    }
    simdjson::dom::parser parser;
    simdjson::dom::array values;
    auto best = Clock::duration::max();
    for (auto end = Clock::now() + std::chrono::milliseconds(250); Clock::now() < end;) {
        auto start = Clock::now();
        if (parser.parse(json)["values"].get(values) != simdjson::SUCCESS) {
            return 1;
        }
        best = std::min(best, Clock::now() - start);
    }
    std::printf("%ld %zu\n", static_cast<long>(std::chrono::nanoseconds(best).count()),
                values.size());
    return 0;
}
