// Rewrites of string literals and tables.
#include <map>

#include "rewrites/formats.hpp"
#include "syntax/repeats.hpp"

namespace golf {
namespace {

bool isFormat(const Site& site) {
    const Site* whole = &site;
    while (whole->under(Form::Choice) != nullptr) whole = whole->parent;
    return whole->index == 1 && among(calledName(whole->parent->node), "printf scanf");
}

/// A text loses a space at one end, or a format its widths.
///     main(){printf("%d\n",4);}
///  ~> main(){printf("%d",4);}
Edits looserText(const Program& /*program*/, const Site& site) {
    if (!is(site.node, Form::String) || site.role == Role::Fixed) return {};
    const std::string& text = site.node->text;
    if (text.empty()) {
        return isFormat(site) && site.under(Form::Choice) != nullptr
                   ? Edits{guess(site.node, number(0))}
                   : Edits{};
    }
    Edits edits;
    const auto offer = [&](const std::string& fresh, bool sure = false) {
        edits.push_back(replacing(site.node, stringOf(fresh), sure));
    };
    const std::string shorter = text.substr(0, text.size() - 1);
    if (std::isspace(text.back()) != 0) offer(shorter);
    if (text.back() == '\n') offer(shorter + " ");
    if (std::isspace(text[0]) != 0) offer(text.substr(1));
    if (std::isspace(text[0]) != 0) offer(text.substr(1) + text[0]);
    if (!isFormat(site)) return edits;
    offer(text + " ");
    for (std::size_t at = 0; (at = text.find('%', at)) != std::string::npos; ++at) {
        const std::size_t end =
            std::min(text.find_first_not_of("0123456789lz", at + 1), text.size());
        if (end > at + 1) offer(text.substr(0, at + 1) + text.substr(end));
        if (text.compare(at, 3, "%ll") == 0) {
            offer(text.substr(0, at + 1) + text.substr(at + 2), true);
        }
        if (at > 0 && text[at - 1] == ' ') {
            offer(text.substr(0, at - 1) + text.substr(at),
                  calledName(site.parent->node) == "scanf" && text[end] == 'd');
        }
    }
    return edits;
}

/// A choice between two texts as an offset into one.
///     puts(a>1?"invalid":"valid");
///  => puts("invalid"+(a<=1)*2);
Edits overlappedTexts(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::Choice) || !is(node->yes(), Form::String) ||
        !is(node->no(), Form::String)) {
        return {};
    }
    Edits edits;
    for (const bool yesFirst : {true, false}) {
        const std::string& first = (yesFirst ? node->yes() : node->no())->text;
        const std::string& second = (yesFirst ? node->no() : node->yes())->text;
        const bool ends =
            first.size() > second.size() && first.substr(first.size() - second.size()) == second;
        std::string whole = first;
        if (!ends) whole.append(1, '\0').append(second);
        Tree flag = yesFirst ? negated(node->test()) : node->test();
        const Tree distance = number(static_cast<long>(whole.size() - second.size()));
        edits.push_back(replacing(
            node, binary(stringOf(whole), "+", gathered(program, binary(flag, "*", distance))),
            isBoolean(program, flag)));
    }
    return edits;
}

/// The length of the text that all of them start with or, from the back, end with. It holds no %.
std::size_t commonLength(const std::vector<std::string>& texts, bool back) {
    std::size_t length = 0;
    const auto at = [&](const std::string& text) {
        return text[back ? text.size() - 1 - length : length];
    };
    const auto converts = [&](const std::string& text) {
        const std::size_t place = back ? text.size() - 1 - length : length;
        const std::size_t mark = text.rfind('%', place);
        return mark != std::string::npos &&
               text.find_first_not_of("0123456789.*l", mark + 1) >= place;
    };
    while (allOf(texts, [&](const std::string& text) {
        return length < text.size() && at(text) == at(texts[0]) && !converts(text);
    })) {
        ++length;
    }
    return length;
}

/// What both choices of a printed text start or end with is printed apart.
///     printf("%s!",a?"bottles":"bottle");
///  => printf("bottle%s!",a?"s":"");
Edits factoredText(const Program& program, const Site& site) {
    const std::vector<std::string> texts =
        is(site.node, Form::Choice) ? textsOf(site.node) : std::vector<std::string>{};
    if (texts.empty() || !site.parent->isDiscarded()) return {};
    const std::optional<Output> output = outputOf(program, site.parent->node);
    Edits edits;
    for (const bool back : {false, true}) {
        const std::size_t length = commonLength(texts, back);
        if (!output || length == 0) continue;
        const std::string common = texts[0].substr(back ? texts[0].size() - length : 0, length);
        const Tree rest = mapTexts(site.node, [&](const std::string& text) {
            return text.substr(back ? 0 : length, text.size() - length);
        });
        Pieces pieces = piecesOf(*output).value_or(Pieces{});
        const auto place = std::find_if(pieces.begin(), pieces.end(), [&](const Piece& piece) {
            return piece.values == Trees{site.node};
        });
        if (place != pieces.end()) {
            place->values = {rest};
            pieces.insert(place + (back ? 1 : 0), {common, {}});
            edits.push_back(replacing(site.parent->node, asPrintf(outputFrom(pieces))));
        } else if (output->format == site.node) {
            const Trees both{call("printf", {stringOf(common)}),
                             asPrintf({rest, output->arguments})};
            edits.push_back(
                replacing(site.parent->node, sequence({both[back ? 1 : 0], both[back ? 0 : 1]})));
        }
    }
    return edits;
}

Pieces withShared(const Pieces& pieces, const std::string& part, const Tree& name) {
    Pieces all;
    for (Piece piece : pieces) {
        for (std::size_t at = 0;
             piece.values.empty() && (at = piece.text.find(part)) != std::string::npos;) {
            all.insert(all.end(), {{piece.text.substr(0, at), {}}, {"%s", {name}}});
            piece.text.erase(0, at + part.size());
        }
        all.push_back(piece);
    }
    return all;
}

/// Text that is printed in several places goes into a variable.
///     main(){printf("1 green bottle, 2 green bottles");}
///  => auto s=" green bottle";main(){printf("1%s, 2%ss",s,s);}
Edits sharedText(const Program& program, const Site& site) {
    if (site.parent != nullptr) return {};
    std::vector<std::pair<const Site*, Pieces>> prints;
    std::vector<std::string> texts;
    for (const Site& each : program.sites()) {
        const std::optional<Output> output =
            each.isDiscarded() ? outputOf(program, each.node) : std::nullopt;
        const std::optional<Pieces> pieces = output ? piecesOf(*output) : std::nullopt;
        if (!pieces) continue;
        prints.emplace_back(&each, *pieces);
        for (const Piece& piece : *pieces) texts.push_back(piece.values.empty() ? piece.text : "");
    }
    Edits edits;
    for (const std::string& part : repeatedTexts(texts)) {
        const Tree name = freshName();
        const bool isC = program.dialect().isC;
        Edit edit;
        edit.sure = mayMixStdio(program);
        for (const auto& [at, pieces] : prints) {
            const Pieces shared = withShared(pieces, part, name);
            const Tree fresh =
                is(at->node, Form::Call)
                    ? asPrintf(outputFrom(shared))
                    : asStream(program, *outputOf(program, asPrintf(outputFrom(shared))));
            if (shared.size() > pieces.size() && fresh) edit.replace(at->node, fresh);
        }
        edits.push_back(edit.addGlobal(
            program, *prints[0].first,
            declared(typeNamed(isC ? "char" : "auto"), name, stringOf(part), {}, isC ? "*" : "")));
    }
    return edits;
}

/// For each use of a table, the replacement for table[index].
using Lookup = std::function<Tree(const Tree& index)>;

std::vector<Lookup> numberLookups(const Program& program, const Trees& entries) {
    std::vector<long> values;
    for (const Tree& entry : entries) values.push_back(valueOf(entry).value_or(1000));
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    std::vector<Lookup> lookups;
    for (const long offset : {0L, 9L, 35L - *least}) {
        if (*least + offset < 1 || *most + offset > 126) continue;
        std::string text;
        for (const long value : values) text += static_cast<char>(value + offset);
        lookups.emplace_back([&program, text, offset](const Tree& index) {
            return gathered(program, binary(indexed(stringOf(text), index), "-", number(offset)));
        });
    }
    // Larger numbers fit a wide string, in two or three bytes each, or in one character.
    std::u32string points;
    for (const Tree& entry : entries) points += static_cast<char32_t>(valueOf(entry).value_or(-1));
    const std::optional<std::string> wide = wideSpelling(points, 'L', '"');
    if (wide && lookups.empty() && !program.dialect().portable) {
        lookups.emplace_back([wide](const Tree& index) { return indexed(word(*wide), index); });
    }
    return lookups;
}

std::vector<Lookup> textLookups(const Trees& entries) {
    std::size_t width = 0;
    for (const Tree& entry : entries) width = std::max(width, entry->text.size() + 1);
    std::string text;
    for (const Tree& entry : entries) {
        text.resize((text.size() + width - 1) / width * width, ' ');
        text += entry->text + '\0';
    }
    text.pop_back();
    return {[text, width](const Tree& index) {
        return binary(stringOf(text), "+", binary(index, "*", number(static_cast<long>(width))));
    }};
}

/// A table of small numbers or of short texts, as one string.
///     int t[]{70,80,90,100};c=t[a];
///  => c="FPZd"[a];
///     int t[]{233,70,8364,80};c=t[a];
///  => c=L"éF€P"[a];
Edits tableAsString(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !is(site.node->value(), Form::Braces) ||
        site.node->value()->argumentCount() < 2) {
        return {};
    }
    const auto reads = [](const Site* use) {
        return use->under(Form::Index) != nullptr && use->index == 0 && use->parent->isRvalue();
    };
    if (!allOf(symbol->uses, reads)) return {};
    const Trees entries = site.node->value()->arguments();
    const bool texts = allOf(entries, [](const Tree& entry) { return is(entry, Form::String); });
    // t[9]={1,2} ends in zeros that the string would not have.
    const Type* type = program.typeOf(site.node);
    const bool complete =
        type->isLibrary("vector") || type->number == static_cast<long>(entries.size());
    Edits edits;
    for (const Lookup& lookup : texts ? textLookups(entries) : numberLookups(program, entries)) {
        Edit edit = replacing(site.node, nothing(), complete);
        for (const Site* use : symbol->uses) {
            const Tree entry = lookup(use->parent->node->right());
            if (!fits(program, *use->parent, entry, edit.sure)) edit.sure = false;
            edit.replace(use->parent->node, entry);
        }
        edits.push_back(edit);
    }
    return edits;
}

}  // namespace

Rewrites textRewrites() {
    return {{"loose whitespace", WITH_ID(looserText)},
            {"shared text", WITH_ID(overlappedTexts)},
            {"shared text", WITH_ID(factoredText)},
            {"shared text", WITH_ID(sharedText), Reach::Reshapes},
            {"table to string", WITH_ID(tableAsString), Reach::Reshapes}};
}

}  // namespace golf
