// @function int(std::string,std::string)
#include <string>

int shared_prefix(std::string a, std::string b) {
    std::size_t length = 0;
    while (length < a.size() && length < b.size() && a[length] == b[length]) {
        length++;
    }
    return length;
}
