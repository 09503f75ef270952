#include "meaning/settle.hpp"

#include <algorithm>

#include "syntax/library.hpp"

namespace golf {
namespace {

/// The symbols whose spelling something else depends on.
std::set<int> pinnedSymbols(const Program& program) {
    std::set<std::string> spellings = program.dialect().needed;
    spellings.insert("main");
    // A macro that is still there may use any name in its line. An #include uses none.
    for (const Site& site : program.sites()) {
        if (!is(site.node, Form::Directive) ||
            site.node->text.find('<') < site.node->text.find("define")) {
            continue;
        }
        for (const Token& token : directiveTokens(site.node->text)) spellings.insert(token.text);
    }
    std::set<int> pinned;
    for (const Site& site : program.sites()) {
        const Symbol& symbol = program.symbolOf(site.node);
        if (site.node->symbol == 0) continue;
        const Tree declaration =
            symbol.declaration != nullptr ? symbol.declaration->node : nothing();
        const bool method = symbol.declaration != nullptr && is(declaration, Form::Function) &&
                            symbol.declaration->inside(Form::Record) != nullptr;
        // `extern int a;` and `int f();` are found by the linker.
        const bool elsewhere =
            isNothing(declaration) ||
            (is(declaration, Form::Variable) && hasWord(declaration->type(), "extern")) ||
            (is(declaration, Form::Function) && is(declaration->body(), Form::List) && !method);
        // a.size may be the library's if a's type is unknown, and a range loop calls begin unseen.
        const bool doubtful = isLibraryMember(site.node->text) &&
                              ((site.under(Form::Member) != nullptr && site.index == 1 &&
                                program.typeOf(site.parent->node->left())->sort == Sort::Unknown) ||
                               site.under(Form::Unread) != nullptr ||
                               (method && among(site.node->text, "begin end what")));
        // A driver can reach no local, so those are free to change even if it has their names.
        const bool named =
            spellings.count(site.node->text) != 0 &&
            (program.dialect().needed.count(site.node->text) == 0 || site.owner() == nullptr ||
             !is(declaration, Form::Variable) || symbol.isGlobal());
        if (elsewhere || doubtful || named) pinned.insert(site.node->symbol);
    }
    return pinned;
}

/// Whether the end of the block does more than hide names.
bool matters(const Program& program, const Site& block, const std::set<int>& pinned) {
    const Trees around =
        block.under(Form::Sequence) != nullptr ? block.parent->node->parts : Trees();
    // `case 1:{int a=1;}case 2:` needs its braces, as no jump may cross a declaration.
    const bool jumpedOver = std::any_of(around.begin(), around.end(),
                                        [](const Tree& each) { return is(each, Form::Label); });
    const Trees inside = items(block.node->body());
    return !around.empty() && std::any_of(inside.begin(), inside.end(), [&](const Tree& each) {
        if (!is(each, Form::Variable)) return is(each, Form::Unread);
        const Type* type = program.typeOf(each);
        const Symbol& record = program.symbolOf(each->type()->parts.back());
        // A destructor runs at the closing brace, and an ofstream is flushed there.
        const bool destroys = type->sort == Sort::Record && record.declaration != nullptr &&
                              contains(record.declaration->node, [](const Tree& node) {
                                  return is(node, Form::Function, "~") || is(node, Form::Unread);
                              });
        return jumpedOver || destroys || pinned.count(each->name()->symbol) != 0 ||
               each->type()->parts.back()->text == "ofstream";
    });
}

Tree settledPart(const Program& program, const Tree& tree, const std::set<int>& pinned) {
    Node copy = *tree;
    for (Tree& part : copy.parts) part = settledPart(program, part, pinned);
    if (pinned.count(copy.symbol) != 0) copy.flags |= kPinned;
    if (is(tree, Form::Block) && !matters(program, *program.siteOf(tree), pinned)) {
        return copy.body();
    }
    // Now that types are known, the size of v.size() is given back to the library.
    if (is(tree, Form::Member)) {
        const Type* object = program.typeOf(tree->left());
        const Sort sort = (tree->text == "." ? object : object->element())->sort;
        if (sort == Sort::Library || sort == Sort::Stream) {
            copy.parts[1] = libraryName(tree->right()->text);
        }
    }
    return make(copy);
}

}  // namespace

Tree settled(const Program& program) {
    return settledPart(program, program.file(), pinnedSymbols(program));
}

}  // namespace golf
