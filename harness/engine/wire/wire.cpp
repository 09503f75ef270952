#include "wire/wire.hpp"

#include <cstdio>
#include <exception>

namespace golf {
namespace {

Records receive() {
    Records records;
    Record record;
    std::size_t size = 0;
    for (int next = std::getchar(); next != EOF; next = std::getchar()) {
        if (next != ' ' && next != '\n') {
            size = size * 10 + (next - '0');
            continue;
        }
        record.emplace_back(size, '\0');
        size = 0;
        if (next == ' ') continue;
        for (std::string& text : record) {
            text.resize(std::fread(text.data(), 1, text.size(), stdin));
        }
        records.emplace_back().swap(record);
    }
    return records;
}

}  // namespace

void send(const Record& record) {
    std::string bytes;
    for (const std::string& text : record) {
        bytes += std::to_string(text.size()) + (&text == &record.back() ? "\n" : " ");
    }
    for (const std::string& text : record) bytes += text;
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
}

int serve(void (*answer)(const Records& request)) {
    try {
        answer(receive());
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}

}  // namespace golf
