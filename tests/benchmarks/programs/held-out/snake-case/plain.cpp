// Input: a camel-case name of 1 to 40 letters and digits that starts with a letter.
// Output: the name in snake case. A run of capitals is one word: parseHTTPReply gives parse_http_reply.
#include <cctype>
#include <iostream>
#include <string>

bool startsNewWord(const std::string& name, std::size_t index) {
    if (index == 0 || !std::isupper(name[index])) {
        return false;
    }
    bool afterCapital = std::isupper(name[index - 1]);
    bool beforeSmall = index + 1 < name.size() && std::islower(name[index + 1]);
    return !afterCapital || beforeSmall;
}

std::string toSnakeCase(const std::string& name) {
    std::string result;
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (startsNewWord(name, i)) {
            result += '_';
        }
        result += static_cast<char>(std::tolower(name[i]));
    }
    return result;
}

int main() {
    std::string name;
    std::cin >> name;
    std::cout << toSnakeCase(name) << '\n';
    return 0;
}
