#include "printing/print_calls.hpp"

#include <algorithm>
#include <map>

namespace golf {
namespace {

constexpr std::string_view kOutputFunctions =
    "printf puts putchar putc fputs fputc fprintf fwrite write";
constexpr std::string_view kBuiltinStart = "__builtin_";
constexpr std::string_view kLooserThanShift =
    "< > <= >= == != ^ | || ? : = += -= *= /= %= &= |= ^= <<= >>= >> , ; ) ] } and or xor "
    "bitand bitor not_eq";

Names namedOutsideCode(const Outline& outline, std::string_view driver) {
    Names names{"", "main"};
    for (const Token& directive : outline.directives()) {
        const std::vector<Token> tokens = directiveTokens(directive.text);
        if (tokens.empty() || tokens[0].text != "define") continue;
        for (const Token& token : tokens) names.insert(token.text);
    }
    for (const Token& token : significant(driver)) names.insert(token.text);
    return names;
}

class Finder {
  public:
    Finder(const Outline& outline, std::string_view driver) : code_(outline) {
        Names called;
        for (const Function& function : code_.functions()) defined_.insert(function.name);
        for (std::size_t i = 0; i < code_.tokens().size(); ++i) {
            if (isCall(i)) called.emplace(code_.text(i));
        }
        const Names excluded = namedOutsideCode(code_, driver);
        for (std::size_t known = kNone; known != callees_.size();) {
            known = callees_.size();
            for (const Function& function : code_.functions()) {
                if (called.count(function.name) > excluded.count(function.name) &&
                    prints(function)) {
                    callees_[function.name];
                }
            }
        }
    }

    Printing find() {
        Printing printing;
        std::map<std::size_t, std::size_t> definitionEnds;
        for (const Function& function : code_.functions()) {
            if (callees_.count(function.name) == 0 || !prints(function)) continue;
            printing.functions.push_back(function);
            definitionEnds[function.first] = function.last;
            callees_[function.name].merge(printFunctionsIn(function.first, function.last));
        }
        std::size_t floor = 0;
        for (std::size_t i = 0; i < code_.tokens().size(); ++i) {
            const auto definition = definitionEnds.find(i);
            const std::size_t last = definition == definitionEnds.end() ? callEnd(i) : kNone;
            if (last != kNone) {
                const std::size_t first = callStart(i);
                if (first >= floor) printing.calls.push_back({first, last, reached(first, last)});
                i = last;
                floor = last + 1;
            } else if (definition != definitionEnds.end()) {
                i = definition->second;
            }
        }
        return printing;
    }

  private:
    [[nodiscard]] bool isCall(std::size_t name) const {
        return code_.kind(name) == Kind::Identifier && code_.text(name + 1) == "(" &&
               code_.partner(name + 1) != kNone && !code_.declares(name) &&
               !among(code_.text(name - 1), "int long char void auto");
    }

    [[nodiscard]] bool prints(const Function& function) const {
        for (std::size_t i = function.body; i < function.last; ++i) {
            if (callEnd(i) != kNone) return true;
        }
        return false;
    }

    /// The last token of the print call whose name is at `name`, or kNone if it is none.
    [[nodiscard]] std::size_t callEnd(std::size_t name) const {
        std::string_view word = code_.text(name);
        if (word == "cout" && code_.text(name + 1) == "<<") return chainEnd(name);
        if (!isCall(name)) return kNone;
        if (callees_.count(word) != 0) return code_.partner(name + 1);
        if (defined_.count(word) != 0 || among(code_.text(name - 1), ". ->")) return kNone;
        if (word.substr(0, kBuiltinStart.size()) == kBuiltinStart) {
            word.remove_prefix(kBuiltinStart.size());
        }
        return among(word, kOutputFunctions) ? code_.partner(name + 1) : kNone;
    }

    [[nodiscard]] bool isName(std::size_t index) const {
        return code_.kind(index) == Kind::Identifier &&
               !among(code_.text(index), "return else do and or not if for while switch");
    }

    /// Steps back over std:: or over the object of a member call.
    [[nodiscard]] std::size_t callStart(std::size_t name) const {
        std::size_t first = name;
        while (among(code_.text(first - 1), ":: . ->")) {
            std::size_t object = first - 2;
            while (code_.text(first - 1) != "::" && among(code_.text(object), "] )") &&
                   code_.partner(object) != kNone) {
                object = code_.partner(object) - 1;
            }
            if (!isName(object)) return object + 1;
            first = object;
        }
        return first;
    }

    [[nodiscard]] std::size_t templateEnd(std::size_t open) const {
        int depth = 0;
        for (std::size_t i = open; i < code_.tokens().size() && code_.text(i) != ";"; ++i) {
            if (code_.text(i) == "<") ++depth;
            if (among(code_.text(i), "> >>")) depth -= static_cast<int>(code_.text(i).size());
            if (depth <= 0) return i;
        }
        return kNone;
    }

    /// A cout chain runs up to the first operator that binds less tightly than <<.
    [[nodiscard]] std::size_t chainEnd(std::size_t cout) const {
        std::size_t last = cout;
        for (std::size_t i = cout + 1; i < code_.tokens().size(); i = last + 1) {
            const std::string_view word = code_.text(i);
            const bool afterOperand =
                code_.kind(last) != Kind::Punctuator || among(code_.text(last), ") ] } ++ --");
            // A stream cannot be compared, so a < after a name opens template arguments.
            if (word == "<" && code_.kind(last) == Kind::Identifier && templateEnd(i) != kNone) {
                last = templateEnd(i);
            } else if (among(word, kLooserThanShift) || (among(word, "& &&") && afterOperand)) {
                break;
            } else {
                last = among(word, "( [ {") ? code_.partner(i) : i;
                if (last == kNone) break;
            }
        }
        return last;
    }

    [[nodiscard]] Names printFunctionsIn(std::size_t first, std::size_t last) const {
        Names names;
        for (std::size_t i = first; i <= last; ++i) {
            if (isCall(i) && callees_.count(code_.text(i)) != 0) names.emplace(code_.text(i));
        }
        return names;
    }

    [[nodiscard]] Names reached(std::size_t first, std::size_t last) const {
        Names names = printFunctionsIn(first, last);
        std::vector<std::string> pending(names.begin(), names.end());
        while (!pending.empty()) {
            const Names& callees = callees_.at(pending.back());
            pending.pop_back();
            for (const std::string& callee : callees) {
                if (names.insert(callee).second) pending.push_back(callee);
            }
        }
        return names;
    }

    const Outline& code_;
    Names defined_;
    /// Every print function, with the print functions that it calls.
    std::map<std::string, Names, std::less<>> callees_;
};

}  // namespace

Printing findPrinting(const Outline& outline, std::string_view driver) {
    return Finder(outline, driver).find();
}

}  // namespace golf
