#include "meaning/effects.hpp"

#include <algorithm>

#include "syntax/library.hpp"

namespace golf {
namespace {

enum Bit : std::size_t { kInput, kOutput, kJump, kMemory, kFirstVariable };

/// In a large program two variables may share a bit, and then seem to depend on each other.
std::size_t bitOf(const Symbol& symbol) {
    return kFirstVariable + symbol.index % (Effects().reads.size() - kFirstVariable);
}

class Collector {
  public:
    explicit Collector(const Program& program) : program_(program) {}

    void add(const Tree& tree) {
        if (tree->symbol != 0) addName(tree);
        if (is(tree, Form::Jump) || is(tree, Form::Label)) effects.writes.set(kJump);
        // Code that was not parsed may do anything.
        if (is(tree, Form::Unread) || is(tree, Form::Directive)) effects.writes.set();
        // Any mention of a stream is taken to move it on.
        if (is(tree, Form::Name) && tree->symbol == 0 && among(tree->text, "cin cout")) {
            effects.writes.set(tree->text == "cin" ? kInput : kOutput);
        }
        if (is(tree, Form::Call)) addCall(tree);
        // `int a;` counts as writing a, so that no use of a is moved before it.
        if (is(tree, Form::Variable)) visit(tree->name(), [&](const Tree& name) { change(name); });
        if (isStep(tree) || isAssignment(tree)) change(tree->left());
        // s>>a changes both, and s<<a the stream, unless they are shifts.
        if (is(tree, Form::Binary, ">>") && !program_.typeOf(tree->left())->isInteger()) {
            change(tree->right());
        }
        if (is(tree, Form::Binary, "<< >>") && !program_.typeOf(tree->left())->isInteger()) {
            change(tree->left());
        }
        // A lambda's body does not run where it is written.
        if (is(tree, Form::Lambda)) return;
        for (const Tree& part : tree->parts) add(part);
    }

    Effects effects;

  private:
    /// Whether what the name leads to may have another name too, by way of a * or an &.
    [[nodiscard]] bool isIndirect(const Tree& name) const {
        if (program_.symbolOf(name).aliased) return true;
        const Site* declaration = program_.symbolOf(name).declaration;
        return declaration != nullptr && is(declaration->node, Form::Variable) &&
               !declaration->node->text.empty();
    }

    void addName(const Tree& name) {
        effects.reads.set(bitOf(program_.symbolOf(name)));
        if (isIndirect(name)) effects.reads.set(kMemory);
    }

    void change(const Tree& place) {
        // (a?b:c)=1
        if (is(place, Form::Choice)) {
            change(place->yes());
            return change(place->no());
        }
        const Tree root = rootOf(place);
        if (!isNothing(root)) effects.writes.set(bitOf(program_.symbolOf(root)));
        // *p=1 changes something that has no name here.
        const bool stream = program_.typeOf(place)->sort == Sort::Stream;
        if (!stream && (isNothing(root) || isIndirect(root))) effects.writes.set(kMemory);
    }

    void addCall(const Tree& tree) {
        const std::string name = calledName(tree);
        if (among(name, "printf puts putchar")) {
            return static_cast<void>(effects.writes.set(kOutput));
        }
        if (hasTrait(name, kPure) || hasTrait(name, kIsType)) return;
        // v.push_back(a) changes v, and v.size() does not.
        if (name[0] == '.') {
            if (!among(name,
                       ".size .length .empty .count .substr .c_str .find .back .front .top .at "
                       ".begin .end")) {
                change(tree->callee());
            }
            return;
        }
        if (name.empty()) return addOwnCall(tree);
        if (among(name, "scanf getchar gets read")) effects.writes.set(kInput);
        // A function that is not known may read, print or, like exit, never return.
        if (!among(name,
                   "scanf getchar gets read swap sort reverse fill iota getline memset memcpy "
                   "bzero strcpy strcat sprintf")) {
            effects.writes.set(kInput).set(kOutput).set(kJump);
        }
        // scanf("%d",&a) and sort(v,v+n) write through all that is not a plain number.
        for (const Tree& argument : tree->arguments()) {
            if (name == "swap" ||
                !(isConstant(argument) || program_.typeOf(argument)->isNumber())) {
                change(argument);
            }
        }
    }

    void addOwnCall(const Tree& tree) {
        const Symbol& callee = program_.symbolOf(tree->callee());
        // An overload, a lambda or a pointer: there is no one body to look into.
        if (callee.declarations != 1 || !is(callee.declaration->node, Form::Function)) {
            return static_cast<void>(effects.writes.set());
        }
        const Site& function = *callee.declaration;
        for (std::size_t i = 0;
             i < std::min(tree->argumentCount(), function.node->parameters()->parts.size()); ++i) {
            const Tree& parameter = function.node->parameters()->parts[i];
            // f(int&a), f(int*a) and f(int a[]) may change what they are given.
            const bool shared = !parameter->text.empty() || !parameter->extents()->parts.empty();
            if (shared && !hasWord(parameter->type(), "const")) change(tree->argument(i));
        }
        // A recursive call adds nothing to what its body is already adding.
        if (std::find(open_.begin(), open_.end(), &function) != open_.end()) return;
        Collector inner(program_);
        inner.open_ = open_;
        inner.open_.push_back(&function);
        inner.add(function.node->body());
        // The caller sees neither the function's jumps nor its locals.
        std::bitset<128> seen = ~std::bitset<128>().set(kJump);
        for (const Site* site = &function; site != function.end; ++site) {
            if (is(site->node, Form::Variable) && !hasWord(site->node->type(), "static")) {
                seen.reset(bitOf(program_.symbolOf(site->node->name())));
            }
        }
        effects.reads |= inner.effects.reads & seen;
        effects.writes |= inner.effects.writes & seen;
    }

    const Program& program_;
    std::vector<const Site*> open_;
};

}  // namespace

Effects effectsOf(const Program& program, const Tree& tree) {
    Collector collector(program);
    collector.add(tree);
    return collector.effects;
}

bool isPure(const Program& program, const Tree& tree) {
    return isAtom(tree) ? tree->text != "cin" && tree->text != "cout"
                        : effectsOf(program, tree).writes.none();
}

bool independent(const Program& program, const Tree& a, const Tree& b) {
    const Effects first = effectsOf(program, a);
    const Effects second = effectsOf(program, b);
    // `break;a++` and `a++;break` differ, though they share no variable.
    if ((first.writes[kJump] && second.writes.any()) ||
        (second.writes[kJump] && first.writes.any())) {
        return false;
    }
    return ((first.writes & (second.reads | second.writes)) | (second.writes & first.reads)).none();
}

bool mayWrite(const Program& program, const Tree& tree, const Tree& name) {
    return effectsOf(program, tree).writes[bitOf(program.symbolOf(name))];
}

bool isConstant(const Tree& tree) {
    if (isAtom(tree)) return !is(tree, Form::Name);
    const bool computes =
        isOperation(tree) || (is(tree, Form::Braces) && isNothing(tree->type())) || isNothing(tree);
    return computes && std::all_of(tree->parts.begin(), tree->parts.end(), isConstant);
}

Tree rootOf(const Tree& place) {
    if (is(place, Form::Name)) return place->symbol != 0 ? place : nothing();
    // begin(v) and v.back() lead into v.
    if (among(calledName(place), "begin end rbegin rend get") && place->argumentCount() == 1) {
        return rootOf(place->argument(0));
    }
    if (is(place, Form::Call)) {
        return is(place->callee(), Form::Member) ? rootOf(place->callee()) : nothing();
    }
    // a[i], a.b, *a, a++, a+1 and a=b
    const bool open = is(place, Form::Index) || is(place, Form::Member) ||
                      is(place, Form::Prefix, "* & ++ --") || is(place, Form::Postfix) ||
                      is(place, Form::Binary, "+") || isAssignment(place);
    return open ? rootOf(place->left()) : nothing();
}

bool runsOnce(const Program& program, const Site& site) {
    const Site* above = site.parent;
    for (; above != nullptr && above != site.owner(); above = above->parent) {
        if (isLoop(above->node)) return false;
    }
    // A global's value is computed once, and so is main, unless the program calls it.
    if (above == nullptr) return true;
    return above->node->name()->text == "main" &&
           program.symbolOf(above->node->name()).uses.empty();
}

bool alwaysRuns(const Site& part, const Site& whole) {
    for (const Site* site = &part; site != &whole; site = site->parent) {
        const Tree& above = site->parent->node;
        const bool branches =
            is(above, {Form::Choice, Form::If, Form::Switch}) || is(above, Form::Binary, "&& ||");
        // Of a?b:c, if(a) and a&&b, only a always runs.
        if (branches && site->index > 0) return false;
        if (is(above, {Form::Loop, Form::Do, Form::Lambda, Form::Function})) return false;
        // Of for(int a:v), only v runs once, and the operand of sizeof never runs.
        if ((is(above, Form::ForEach) && site->index != 1) || is(above, Form::Prefix, "sizeof")) {
            return false;
        }
    }
    return true;
}

}  // namespace golf
