#include "rewrites/formats.hpp"

#include <map>
#include <utility>

namespace golf {
namespace {

/// Gathers the pieces of a chain on cout.
class StreamReader {
  public:
    explicit StreamReader(const Program& program) : program_(program) {}

    bool add(const Tree& item) {
        const std::string called = calledName(item);
        const Type* type = program_.typeOf(item);
        const std::optional<long> argument = !called.empty() && item->argumentCount() == 1
                                                 ? valueOf(item->argument(0))
                                                 : std::nullopt;
        if (item->symbol == 0 && is(item, Form::Name, "endl fixed flush")) {
            return item->text != "endl" || add(stringOf("\n"));
        }
        if (argument && among(called, "setw setprecision setfill")) return set(called, *argument);
        if (called == "to_string" && item->argumentCount() == 1) {
            if (program_.typeOf(item->argument(0))->sort != Sort::Real) {
                return add(prefix("+", item->argument(0)));
            }
            pieces.push_back({"%f", item->arguments()});
            return true;
        }
        if (called == "string" && item->argumentCount() == 2 && valueOf(item->argument(1)) == ' ') {
            pieces.push_back({"%*s", {item->argument(0), stringOf("")}});
            return true;
        }
        if (type->isLibrary("string") && is(item, Form::Binary, "+")) {
            return add(item->left()) && add(item->right());
        }
        if (type->isLibrary("string")) {
            return add(is(item, Form::Name) ? prefix("&", indexed(item, number(0)))
                                            : methodCall(item, "data"));
        }
        static const std::map<Sort, std::string> kKinds{
            {Sort::Bool, "d"},  {Sort::Char, "c"},          {Sort::Int, "d"}, {Sort::Unsigned, "u"},
            {Sort::Long, "ld"}, {Sort::UnsignedLong, "lu"}, {Sort::Real, "g"}};
        if (!type->isText() && kKinds.count(type->sort) == 0) return false;
        std::string kind = type->isText() ? "s" : kKinds.at(type->sort);
        if (kind == "g" && !precision_.empty()) kind = "." + precision_ + "f";
        const std::string width = std::exchange(width_, "");
        pieces.push_back({"%" + (width.empty() ? "" : fill_) + width + kind,
                          {is(item, Form::Prefix, "+") ? item->operand() : item}});
        return true;
    }

    Pieces pieces;

  private:
    bool set(const std::string& what, long value) {
        if (what == "setfill") fill_ = value == '0' ? "0" : "";
        if (what != "setfill") (what == "setw" ? width_ : precision_) = std::to_string(value);
        return what != "setfill" || value == '0' || value == ' ';
    }

    const Program& program_;
    std::string width_, fill_, precision_;
};

Piece withoutConstant(const Piece& piece) {
    const Tree& value = piece.values.back();
    const std::optional<long> constant = valueOf(value);
    if (piece.text == "%s" && is(value, Form::String)) {
        return {value->text.substr(0, value->text.find('\0')), {}};
    }
    if (piece.text == "%c" && constant.value_or(0) > 0) {
        return {std::string(1, static_cast<char>(constant.value_or(0))), {}};
    }
    return piece.text == "%d" && constant ? Piece{std::to_string(*constant), {}} : piece;
}

bool usesLibrary(const Tree& tree, std::string_view names) {
    return contains(
        tree, [&](const Tree& each) { return each->symbol == 0 && is(each, Form::Name, names); });
}

/// Whether what this link of a chain prints depends only on settings that StreamReader will see.
bool hasOwnSettings(const Program& program, const Site& link) {
    const Tree& item = link.node->right();
    if (program.typeOf(item)->sort == Sort::Real) {
        return !usesLibrary(program.file(), "fixed setprecision") ||
               (usesLibrary(link.node, "fixed") && usesLibrary(link.node, "setprecision"));
    }
    if (calledName(item) != "setw") return true;
    // A width is for the next item, which must be there and must not be taken apart.
    const Tree& next = link.parent->node;
    return is(next, Form::Binary, "<<") &&
           !(is(next->right(), Form::Binary) &&
             program.typeOf(next->right())->isLibrary("string")) &&
           (!usesLibrary(program.file(), "setfill") || usesLibrary(next, "setfill"));
}

}  // namespace

Trees chainItems(const Tree& tree, std::string_view stream) {
    Trees found;
    const Tree* link = &tree;
    for (; is(*link, Form::Binary) && (*link)->text == (stream == "cin" ? ">>" : "<<");
         link = &(*link)->left()) {
        found.insert(found.begin(), (*link)->right());
    }
    return is(*link, Form::Name) && (*link)->symbol == 0 && (*link)->text == stream ? found
                                                                                    : Trees{};
}

bool standsAlone(const Site& site) {
    return site.isTestedAtMost() && (is(site.node, Form::Call) || is(site.node, Form::Binary));
}

std::optional<Output> outputOf(const Program& program, const Tree& tree) {
    const std::string called = calledName(tree);
    if (!called.empty() && tree->argumentCount() == 0) return std::nullopt;
    if (called == "printf") return Output{tree->argument(0), slice(tree->parts, 2)};
    StreamReader reader(program);
    if (called == "puts" || called == "putchar") {
        reader.pieces = {{called == "puts" ? "%s" : "%c", {tree->argument(0)}},
                         {called == "puts" ? "\n" : "", {}}};
    } else if (!allOf(chainItems(tree, "cout"),
                      [&](const Tree& item) { return reader.add(item); }) ||
               reader.pieces.empty()) {
        return std::nullopt;
    }
    return outputFrom(reader.pieces);
}

std::optional<Pieces> piecesOf(const Output& output) {
    if (!is(output.format, Form::String)) return std::nullopt;
    const std::string& format = output.format->text;
    Pieces pieces;
    std::size_t used = 0;
    for (std::size_t at = 0; at < format.size();) {
        const bool converts = format[at] == '%';
        const std::size_t last = converts ? format.find_first_not_of("-+ #0123456789.*lhz", at + 1)
                                          : std::min(format.find('%', at), format.size()) - 1;
        if (last == std::string::npos) return std::nullopt;
        const std::string text = format.substr(at, last + 1 - at);
        const std::size_t count =
            converts && text != "%%" ? 1 + std::count(text.begin(), text.end(), '*') : 0;
        if (used + count > output.arguments.size()) return std::nullopt;
        pieces.push_back({text == "%%" ? "%" : text, slice(output.arguments, used, used + count)});
        used += count;
        at = last + 1;
    }
    return used == output.arguments.size() ? std::optional(pieces) : std::nullopt;
}

Output outputFrom(const Pieces& pieces) {
    std::string format;
    Trees arguments;
    for (const Piece& given : pieces) {
        const Piece piece = given.values.empty() ? given : withoutConstant(given);
        for (const char c : piece.text) format.append(c == '%' && piece.values.empty() ? 2 : 1, c);
        arguments = joined(arguments, piece.values);
    }
    return {stringOf(format), arguments};
}

Tree asPrintf(const Output& output) {
    return call("printf", joined({output.format}, output.arguments));
}

Tree asStream(const Program& program, const Output& output) {
    const std::optional<Pieces> pieces = piecesOf(output);
    if (!pieces || pieces->empty() || program.dialect().isC) return nullptr;
    Tree chain = libraryName("cout");
    for (const auto& [text, values] : *pieces) {
        Tree item = values.empty() ? stringOf(text) : values[0];
        if (!values.empty() && !among(text, "%d %ld %lld %lu %u %s %c %g")) return nullptr;
        const bool isChar = program.typeOf(item)->sort == Sort::Char;
        if (text == "%c" && !isChar) item = make(Form::Cast, "", {typeNamed("char"), item});
        if (text != "%c" && isChar) item = prefix("+", item);
        chain = binary(chain, "<<", item);
    }
    return chain;
}

std::vector<std::string> textsOf(const Tree& format) {
    if (is(format, Form::String)) return {format->text};
    if (!is(format, Form::Choice)) return {};
    std::vector<std::string> all = textsOf(format->yes());
    const std::vector<std::string> more = textsOf(format->no());
    if (all.empty() || more.empty()) return {};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

Tree mapTexts(const Tree& format, const std::function<std::string(const std::string&)>& change) {
    if (is(format, Form::String)) return stringOf(change(format->text));
    return choice(format->test(), mapTexts(format->yes(), change), mapTexts(format->no(), change));
}

bool keepsOrder(const Program& program, const Output& output) {
    Trees computed = output.arguments;
    if (!isConstant(output.format)) computed.push_back(output.format);
    return isPure(program, sequence(computed)) ||
           (computed.size() == 1 && independent(program, computed[0], call("puts", {})));
}

bool mayMixStdio(const Program& program) {
    return !usesLibrary(
               program.file(),
               "sync_with_stdio left hex oct boolalpha noskipws scientific precision width setf") &&
           allOf(program.sites(), [&](const Site& site) {
               return !is(site.node, Form::Binary, "<<") ||
                      program.typeOf(site.node)->sort != Sort::Stream ||
                      hasOwnSettings(program, site);
           });
}

}  // namespace golf
