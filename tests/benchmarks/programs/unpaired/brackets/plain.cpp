#include <iostream>
#include <stack>
#include <string>

char openerOf(char closer) {
    switch (closer) {
        case ')':
            return '(';
        case ']':
            return '[';
        default:
            return '{';
    }
}

bool isBalanced(const std::string& text) {
    std::stack<char> open;
    for (char symbol : text) {
        if (symbol == '(' || symbol == '[' || symbol == '{') {
            open.push(symbol);
        } else if (open.empty() || open.top() != openerOf(symbol)) {
            return false;
        } else {
            open.pop();
        }
    }
    return open.empty();
}

// Says of each word of brackets whether it is balanced.
int main() {
    std::string text;
    while (std::cin >> text) {
        if (isBalanced(text)) {
            std::cout << "balanced" << std::endl;
        } else {
            std::cout << "broken" << std::endl;
        }
    }
    return 0;
}
