// Rewrites that know the standard library: printing, reading and containers.
#include "rewrites/rewrite.hpp"

namespace golf {
namespace {

constexpr std::string_view kNewline = "\\n";

std::string inner(const Tree& literal) {
    return literal->text.substr(1, literal->text.size() - 2);
}

Tree quoted(const std::string& text) {
    return atom('"' + text + '"');
}

bool endsWith(std::string_view text, std::string_view end) {
    return text.size() >= end.size() && text.substr(text.size() - end.size()) == end;
}

/// The text that a literal or endl prints, as it would stand in a string.
std::optional<std::string> fixedText(const Tree& tree) {
    if (is(tree, Form::Atom, "endl std::endl")) return std::string(kNewline);
    if (isString(tree)) return inner(tree);
    if (!is(tree, Form::Atom) || tree->text[0] != '\'') return std::nullopt;
    return tree->text == "'\"'" ? "\\\"" : inner(tree);
}

/// Any print call, as the format and arguments of a printf.
struct Printf {
    std::string format;
    Trees arguments;

    void addText(const std::string& text) {
        for (const char byte : text) format.append(byte == '%' ? 2 : 1, byte);
    }

    void add(const char* conversion, const Tree& value) {
        if (const auto text = fixedText(value)) return addText(*text);
        format += conversion;
        arguments.push_back(value);
    }

    [[nodiscard]] Tree tree() const {
        return splice(call("printf", arguments), 1, 0, {quoted(format)});
    }
};

std::optional<Printf> asPrintf(const Facts& facts, const Tree& node) {
    const std::string name = callee(node);
    const Trees& kids = node->kids;
    Printf result;
    if (name == "printf" && kids.size() > 1 && isString(kids[1])) {
        return Printf{inner(kids[1]), {kids.begin() + 2, kids.end()}};
    }
    if (among(name, "puts putchar") && kids.size() == 2) {
        const long code = valueOf(kids[1]).value_or(0);
        if (code == '\n' || code == ' ') {
            return Printf{code == ' ' ? " " : std::string(kNewline), {}};
        }
        result.add(name == "puts" ? "%s" : "%c", kids[1]);
        result.format += name == "puts" ? kNewline : "";
        return result;
    }
    const Trees chain = node->text == "<<" ? streamChain(node) : Trees();
    for (std::size_t i = 1; i < chain.size(); ++i) {
        const Type type = facts.typeOf(chain[i]);
        if (type > Type::Pointer && !fixedText(chain[i])) return std::nullopt;
        const bool wide =
            countIf(chain[i], [&](const Tree& part) {
                return isName(part) && facts.spelling(part->text).find("long") != std::string::npos;
            }) > 0;
        const char* conversions[] = {wide ? "%ld" : "%d", "%c", "%g", "%s"};
        result.add(type > Type::Pointer ? "" : conversions[static_cast<int>(type)], chain[i]);
    }
    return chain.empty() ? std::nullopt : std::optional(result);
}

/// Arguments are evaluated in no set order, so a rewrite that gathers effects in them is a guess.
bool orderIsSafe(const Printf& print) {
    return print.arguments.size() < 2 || isPure(sequence(print.arguments));
}

void shorterPrinting(const Context& c, const Tree& node) {
    const auto print = c.site.isDiscarded() ? asPrintf(c.facts, node) : std::nullopt;
    if (!print) return;
    const auto& [format, arguments] = *print;
    // Where the other arm of a ?: prints to a stream, the types of the two must stay alike.
    const bool sure = is(node, Form::Call) || (c.site.role == Role::Statement && arguments.empty());
    if (callee(node) != "printf") c.offer(print->tree(), sure && orderIsSafe(*print));
    if (format.find('%') == std::string::npos && endsWith(format, kNewline)) {
        c.offer(call("puts", {quoted(format.substr(0, format.size() - kNewline.size()))}), sure);
    }
    if (arguments.size() != 1) return;
    if (format == "%s\\n") c.offer(call("puts", arguments), sure);
    if (format == "%c") c.offer(call("putchar", arguments), sure);
    if (format == "%s") c.bold(call("printf", arguments));
}

Tree chained(const Trees& chain, const std::string& op) {
    Tree tree = chain[0];
    for (std::size_t i = 1; i < chain.size(); ++i) tree = binary(tree, op, chain[i]);
    return tree;
}

void mergePrinting(const Context& c, const Tree& node) {
    const Trees chain = streamChain(node);
    if (chain.size() > 1 && node->text == "<<" && fixedText(chain.back())) {
        const auto before = fixedText(chain[chain.size() - 2]);
        const Tree& stream = before ? node->kids[0]->kids[0] : node->kids[0];
        c.sure(binary(stream, "<<", quoted(before.value_or("") + *fixedText(chain.back()))));
    }
    const auto pair = pairAt(c);
    if (!pair || pair->role < Role::Unused) return;
    if (Trees next = streamChain(pair->second);
        !chain.empty() && !next.empty() && same(chain[0], next[0])) {
        next[0] = node;
        return pair->offer(chained(next, node->text), true);
    }
    auto first = asPrintf(c.facts, node);
    const auto second = asPrintf(c.facts, pair->second);
    if (!first || !second) return;
    if (!chain.empty() && second->arguments.empty()) {
        pair->offer(binary(node, "<<", quoted(second->format)), false);
    }
    first->format += second->format;
    first->arguments.insert(first->arguments.end(), second->arguments.begin(),
                            second->arguments.end());
    const bool calls = is(node, Form::Call) && is(pair->second, Form::Call);
    pair->offer(first->tree(), calls && isPure(sequence(first->arguments)));
}

void choiceOfFormats(const Context& c, const Tree& node) {
    if (!is(node, Form::Choice) || !c.site.isDiscarded()) return;
    Trees arms;
    for (const Tree& arm : {node->kids[1], node->kids[2]}) {
        const auto print = callee(arm) == "printf" ? std::nullopt : asPrintf(c.facts, arm);
        arms.push_back(print ? print->tree() : arm);
        if (callee(arms.back()) != "printf" || arms.back()->kids.size() < 2) return;
    }
    const Tree& longer = arms[arms[0]->kids.size() < arms[1]->kids.size() ? 1 : 0];
    for (std::size_t i = 2; i < longer->kids.size(); ++i) {
        for (const Tree& arm : arms) {
            if (i < arm->kids.size() &&
                !(same(arm->kids[i], longer->kids[i]) && isPure(arm->kids[i]))) {
                return;
            }
        }
    }
    c.offer(withKid(longer, 1, choice(node->kids[0], arms[0]->kids[1], arms[1]->kids[1])),
            is(node->kids[1], Form::Call));
}

/// The judge may ignore spaces at the end of a line, and a newline at the end of the output.
void looseWhitespace(const Context& c, const Tree& node) {
    if (isString(node)) {
        const std::string text = inner(node);
        if (endsWith(text, kNewline)) c.bold(quoted(text.substr(0, text.size() - kNewline.size())));
        for (const char* spare : {" %", "ll"}) {
            const std::size_t at = text.find(spare);
            if (at != std::string::npos) c.bold(quoted(std::string(text).erase(at, 1)));
        }
    }
    const auto pair = pairAt(c);
    const bool guarded =
        is(node, Form::Binary, "&& ||") || (is(node, Form::If) && isNothing(node->kids[2]));
    const auto separator = pair && guarded ? asPrintf(c.facts, node->kids[1]) : std::nullopt;
    if (separator && separator->format == " ") {
        pair->offer(sequence({pair->second, node->kids[1]}), false);
    }
}

void shorterMembers(const Context& c, const Tree& node) {
    if (isComparison(node) && among(callee(node->kids[1]), ".size .length strlen")) {
        const Tree& size = node->kids[1];
        c.bold(
            make(Form::Index, "",
                 {size->kids.size() > 1 ? size->kids[1] : size->kids[0]->kids[0], node->kids[0]}));
    }
    const std::string name = callee(node);
    const Trees& kids = node->kids;
    if (name.rfind("static_cast<", 0) == 0 && kids.size() == 2) {
        const std::string type = name.substr(name.find('<') + 1, name.size() - name.find('<') - 2);
        c.sure(make(Form::Cast, type, {kids[1]}));
    }
    if (is(node, Form::Cast, "int long char double")) c.sure(call(node->text, kids));
    if (among(name, "min max") && kids.size() == 3 && isPure(sequence({kids[1], kids[2]}))) {
        c.sure(choice(binary(kids[1], name == "min" ? "<" : ">", kids[2]), kids[1], kids[2]));
    }
    if (name.empty() || !is(kids[0], Form::Member)) return;
    const Tree& object = kids[0]->kids[0];
    const auto member = [&](const char* other) {
        return withKid(node, 0, make(Form::Member, other, {object}));
    };
    const Tree first = make(Form::Index, "", {object, atom("0")});
    if (name == ".length") c.sure(member(".size"));
    if (name == ".empty") c.sure(prefix("!", member(".size")));
    if (name == ".emplace_back") c.bold(member(".push_back"));
    if (name == ".front") c.bold(first);
    if (name == ".c_str") c.sure(prefix("&", first));
    if (kids.size() != 2) return;
    if (name == ".at") c.sure(withKid(first, 1, kids[1]));
    if (among(name, ".push_back .append")) c.bold(binary(object, "+=", kids[1]));
}

void vectorToArray(const Context& c, const Tree& node) {
    const std::size_t open = node->text.find("vector<");
    if (!is(node, Form::Declaration) || open == std::string::npos || node->kids.size() != 1) return;
    const Tree& declarator = node->kids[0];
    const std::string element = node->text.substr(open + 7, node->text.size() - open - 8);
    const Tree name = atom(rootName(declarator));
    const Tree list = is(declarator, Form::Binary) ? declarator->kids[1] : declarator;
    const bool listed = is(list, Form::Braces);
    if (!listed && !(is(declarator, Form::Call) && declarator->kids.size() > 1)) return;
    const Tree size =
        listed ? number(static_cast<long>(list->kids.size()) - 1) : declarator->kids[1];
    const Tree array = make(Form::Index, "", {name, listed ? nothing() : size});
    const Tree fresh = listed ? withKid(list, 0, array) : make(Form::Braces, "", {array});
    const Tree file = c.site.fileWith(make(Form::Declaration, element, {fresh}));
    c.offerFile(transform(file,
                          [&](const Tree& use) -> Tree {
                              const std::string member = callee(use);
                              if (!among(member, ".begin .end .size .back") ||
                                  !same(use->kids[0]->kids[0], name)) {
                                  return nullptr;
                              }
                              if (member == ".back") {
                                  return withKid(array, 1, binary(size, "-", atom("1")));
                              }
                              if (member == ".end") return binary(name, "+", size);
                              return member == ".size" ? size : name;
                          }),
                false);
}

}  // namespace

Rewrites libraryRewrites() {
    return {{"shorter printing", shorterPrinting},     {"merged printing", mergePrinting},
            {"choice of formats", choiceOfFormats},    {"loose whitespace", looseWhitespace},
            {"shorter library calls", shorterMembers}, {"vector to array", vectorToArray}};
}

}  // namespace golf
