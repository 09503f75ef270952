// Turns the library's containers, and memory from malloc, into arrays.
#include "rewrites/toolkit.hpp"
#include "syntax/library.hpp"

namespace golf {
namespace {

/// Writes one container as an array, with counters for its ends where those move.
class Flattener {
  public:
    Flattener(const Program& program, const Site& site, const Symbol& symbol)
        : program_(program),
          site_(site),
          name_(site.node->name()),
          type_(program.typeOf(site.node)) {
        element_ =
            type_->isLibrary("map unordered_map") ? type_->arguments.back() : type_->element();
        keyed_ = type_->isLibrary("map unordered_map set unordered_set");
        if (type_->isLibrary("set unordered_set")) element_ = basic(Sort::Int);
        grows_ = !keyed_ && anyOf(symbol.uses, [&](const Site* use) {
            const Site* method = methodOn(*use);
            return is(use->parent->node, Form::Binary, "+=")
                       ? use->index == 0
                       : method != nullptr &&
                             among(calledName(method->node),
                                   ".push .push_back .pop .pop_back .emplace_back .emplace");
        });
        readValue(site.node->value());
        valid_ = valid_ && (!keyed_ || type_->arguments[0]->isInteger()) &&
                 allOf(symbol.uses, [&](const Site* use) { return convert(*use); });
    }

    [[nodiscard]] Edits edits() const {
        const Tree words =
            element_->sort == Sort::Record
                ? site_.node->type()->parts.back()->parts[0]
                : wordsFor(element_->sort == Sort::Bool ? basic(Sort::Int) : element_);
        if (!valid_ || !words) return {};
        Edits all;
        if (listed_) {
            const bool texts = element_->isLibrary("string") &&
                               allOf(listed_->arguments(),
                                     [](const Tree& each) { return is(each, Form::String); });
            all.push_back(finished(declared(words, name_, listed_, {nothing()}), true));
            if (texts) {
                all.push_back(
                    finished(declared(typeNamed("char"), name_, listed_, {nothing()}, "*"), false));
            }
            return all;
        }
        if (extents_.size() == depth_ && !grows_ && program_.dialect().extensions &&
            isLocal(site_)) {
            // A string would lack its NUL, and an int keeps a 2 that a bool makes 1.
            const bool sure = !type_->isLibrary("string") && element_->sort != Sort::Bool;
            all.push_back(finished(
                sequence({declared(words, name_, braces({}), extents_), filling()}), sure));
        }
        for (const Tree& room : {number(depth_ > 1 ? 99 : 999),
                                 depth_ > 1 ? number(999) : binary(number(1), "<<", number(17))}) {
            Edit edit = finished(isLocal(site_) ? filling() : nothing(), false);
            all.push_back(edit.addGlobal(program_, site_,
                                         declared(words, name_, nothing(), Trees(depth_, room))));
        }
        return all;
    }

  private:
    void readValue(const Tree& value) {
        if (is(value, Form::Braces) && value->argumentCount() > 0) {
            listed_ = value;
            extents_ = {number(static_cast<long>(value->argumentCount()))};
            valid_ = !grows_ && type_->isLibrary("vector array") && element_->sort != Sort::Record;
            return;
        }
        Trees arguments = is(value, Form::List) ? value->parts : Trees{};
        valid_ = is(value, Form::List) || is(value, Form::Braces) || isNothing(value) ||
                 same(value, stringOf(""));
        if (type_->isLibrary("array")) arguments = {site_.node->type()->parts.back()->parts.back()};
        while (!arguments.empty()) {
            valid_ = valid_ && program_.typeOf(arguments[0])->isInteger();
            extents_.push_back(arguments[0]);
            fill_ = arguments.size() > 1 ? arguments[1] : number(0);
            if (calledName(fill_) != "vector") break;
            arguments = fill_->arguments();
            element_ = element_->element();
            ++depth_;
        }
    }

    [[nodiscard]] Tree filling() const {
        if (isZero(fill_)) return nothing();
        const std::function<Tree(const Tree&, std::size_t)> over = [&](const Tree& range,
                                                                       std::size_t depth) {
            const Tree each = freshName();
            return depth == 0 ? binary(range, "=", fill_)
                              : make(Form::ForEach, "",
                                     {declared(typeNamed("auto"), each, nothing(), {}, "&"), range,
                                      over(each, depth - 1)});
        };
        return over(name_, depth_);
    }

    [[nodiscard]] Edit finished(const Tree& declaration, bool sure) const {
        Edit edit = edit_;
        edit.sure = sure && edit_.sure;
        Trees counters;
        for (const Tree& counter : {last_, first_}) {
            if (!grows_ || (counter == first_ && !type_->isLibrary("queue"))) continue;
            counters.push_back(
                declared(typeNamed("int"), counter,
                         counter == last_ && !extents_.empty() ? extents_[0] : number(0)));
        }
        return edit.replace(site_.node, sequence({declaration, sequence(counters)}));
    }

    [[nodiscard]] Tree length() const {
        if (grows_) return type_->isLibrary("queue") ? binary(last_, "-", first_) : last_;
        if (type_->isLibrary("string")) return call("strlen", {name_});
        return extents_.empty() ? nullptr : extents_[0];
    }

    [[nodiscard]] Tree appending(const Tree& item) const {
        return binary(indexed(name_, postfix(last_, "++")), "=", item);
    }

    /// Null for a method that an array cannot stand in for.
    [[nodiscard]] Tree keyedMethod(const Tree& whole, const std::string& name) const {
        if (whole->argumentCount() != 1 || !among(name, ".count .insert .erase")) {
            return nullptr;
        }
        const Tree entry = indexed(name_, whole->argument(0));
        return name == ".count" ? entry : binary(entry, "=", number(name == ".insert" ? 1 : 0));
    }

    [[nodiscard]] Tree method(const Tree& whole) const {
        const std::string name = calledName(whole);
        const bool queue = type_->isLibrary("queue");
        if (keyed_) return keyedMethod(whole, name);
        if (among(name, ".push .push_back .emplace .emplace_back")) {
            return appending(whole->argumentCount() == 1 ? whole->argument(0)
                                                         : braces(whole->arguments()));
        }
        if (among(name, ".pop .pop_back")) {
            return postfix(queue ? first_ : last_, queue ? "++" : "--");
        }
        if (name == ".front") return indexed(name_, queue ? first_ : number(0));
        if (among(name, ".begin .data .c_str")) return name_;
        if (among(name, ".resize .reserve .assign")) return number(0);
        if (name == ".clear") return grows_ ? binary(last_, "=", number(0)) : nullptr;
        const Tree size = length();
        if (!size) return nullptr;
        if (among(name, ".back .top")) {
            return indexed(name_, gathered(program_, binary(queue ? last_ : size, "-", number(1))));
        }
        if (name == ".end") return binary(name_, "+", size);
        if (name == ".empty") return prefix("!", size);
        return among(name, ".size .length") ? size : nullptr;
    }

    [[nodiscard]] Tree counting(const Tree& each) const {
        const Tree counter = freshName();
        const Tree element = indexed(name_, counter);
        const Tree test =
            type_->isLibrary("string") && !grows_ ? element : binary(counter, "<", length());
        const Tree& variable = each->variable();
        const Tree body =
            is(variable->name(), Form::Name) && variable->text == "&"
                ? substitute(each->body(), variable->name()->symbol, element)
                : sequence({with(variable, variable->value(), element), each->body()});
        return sequence({declared(typeNamed("int"), counter, number(0)),
                         make(Form::Loop, "", {test, postfix(counter, "++"), body})});
    }

    bool convert(const Site& use) {
        const Tree& user = use.parent->node;
        const auto put = [&](const Tree& old, const Tree& fresh) {
            if (fresh) edit_.replace(old, fresh);
            // In sort(begin(v),end(v)) the arguments stand in for std::, which an array cannot do.
            const Tree& taker = program_.siteOf(old)->parent->node;
            if (is(taker, Form::Call) && (taker->callee()->flags & kBare) != 0 &&
                hasTrait(calledName(taker), kInStd)) {
                edit_.replace(taker->callee(), libraryName(calledName(taker)));
            }
            // What stands for v.size() is the n of v(n), and v.resize() is simply dropped.
            edit_.sure = edit_.sure && !among(calledName(old), ".resize .assign") &&
                         isSteady(program_, sequence(extents_), restAfter(site_));
            return fresh != nullptr;
        };
        if (is(user, Form::Index) && use.index == 0) {
            return depth_ < 2 || use.parent->under(Form::Index) != nullptr;
        }
        if (const Site* whole = methodOn(use)) return put(whole->node, method(whole->node));
        if (among(calledName(user), "begin end size")) {
            return put(user, method(methodCall(name_, calledName(user))));
        }
        if (is(user, Form::ForEach)) {
            return !keyed_ && length() && (listed_ || put(user, counting(user)));
        }
        if (is(user, Form::Binary, "=") && use.index == 0 &&
            calledName(user->right()) == type_->name) {
            edit_.sure = false;
            if (extents_.empty()) readValue(list(user->right()->arguments()));
            return isZero(fill_) && put(user, number(0));
        }
        if (!type_->isLibrary("string")) return false;
        if (is(user, Form::Binary, "+=") && use.index == 0) {
            return program_.typeOf(user->right())->isInteger() &&
                   put(user, appending(user->right()));
        }
        return is(user, Form::Binary, "<< >>") ||
               (is(user, Form::Binary, "+= =") && use.index == 1);
    }

    const Program& program_;
    const Site& site_;
    Tree name_;
    const Type* type_;
    const Type* element_;
    bool keyed_, grows_, valid_ = true;
    std::size_t depth_ = 1;
    Trees extents_;
    Tree fill_ = number(0), listed_, first_ = freshName(), last_ = freshName();
    Edit edit_;
};

/// A container as an array of its own length if that is known, or else as a large global one.
///     vector<int>v(a);v[1]=b;c=v.size()+v[1];
///  => int v[a]{};v[1]=b;c=a+v[1];
///     main(){stack<int>s;s.push(4),cout<<s.top();}
///  ~> int s[999];main(){int n=0;s[n++]=4,cout<<s[n-1];}
Edits toArray(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || !(isLocal(site) || symbol->isGlobal()) || !site.node->text.empty()) {
        return {};
    }
    const Type* type = program.typeOf(site.node);
    const bool spelt = type->isLibrary("string") || !site.node->type()->parts.back()->parts.empty();
    return spelt && type->isLibrary(
                        "vector string stack queue deque array map unordered_map set unordered_set")
               ? Flattener(program, site, *symbol).edits()
               : Edits{};
}

/// An array of strings as rows of characters.
///     main(){string s[2];cin>>s[1],cout<<s[1].size();}
///  ~> char s[99][99];main(){cin>>s[1],cout<<strlen(s[1]);}
Edits toRows(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr) return {};
    const Type* type = program.typeOf(site.node);
    if (type->sort != Sort::Array || !type->element()->isLibrary("string") ||
        site.node->value()->parts.size() > 1) {
        return {};
    }
    Edit edit = guess(site.node, nothing());
    for (const Site* use : symbol->uses) {
        const Site* method = methodOn(*use->parent);
        if (method != nullptr && !among(calledName(method->node), ".size .length")) return {};
        if (method != nullptr) edit.replace(method->node, call("strlen", {use->parent->node}));
    }
    Edits edits;
    for (const long room : {99, 999}) {
        edits.push_back(Edit(edit).addGlobal(program, site,
                                             declared(typeNamed("char"), site.node->name(),
                                                      nothing(), {number(room), number(room)})));
    }
    return edits;
}

/// An array or a vector of which only one element matters at a time.
///     int v[9];for(;a--;)v[a]=a*b,c+=v[a];
///  ~> int v;for(;a--;)v=a*b,c+=v;
Edits toOneElement(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    const Type* type = symbol != nullptr && !symbol->isParameter() ? program.typeOf(site.node)
                                                                   : basic(Sort::Unknown);
    const Tree words = type->sort == Sort::Array || type->isLibrary("vector")
                           ? wordsFor(type->element())
                           : nullptr;
    if (!words) return {};
    Edit edit = guess(site.node, declared(words, site.node->name()));
    for (const Site* use : symbol->uses) {
        if (use->under(Form::Index) == nullptr || use->index != 0) return {};
        const Tree& index = use->parent->node->right();
        const bool steps = !isPure(program, index) && statementOf(*use) != nullptr;
        if (steps) {
            edit.replace(statementOf(*use)->node, sequence({statementOf(*use)->node, index}));
        }
        edit.replace(use->parent->node, site.node->name());
    }
    return {edit};
}

/// Memory that is asked for once, as a large global.
///     main(){int*p=(int*)malloc(36);p[2]=4,cout<<p[2],free(p);}
///  ~> int p[999];main(){p[2]=4,cout<<p[2];}
Edits allocatedToArray(const Program& program, const Site& site) {
    const Symbol* symbol = plainVariable(program, site);
    if (symbol == nullptr || symbol->isParameter() || site.node->text != "*") return {};
    const auto allocates = [](const Tree& value) {
        return among(calledName(is(value, Form::Cast) ? value->operand() : value), "malloc calloc");
    };
    Edit edit = guess(site.node, nothing());
    bool allocated = allocates(site.node->value());
    for (const Site* use : symbol->uses) {
        const Tree& user = use->parent->node;
        const bool sets = is(user, Form::Binary, "=") && allocates(user->right());
        if (sets || calledName(user) == "free") edit.remove(user);
        allocated = allocated || sets;
    }
    if (!allocated) return {};
    Edits edits;
    for (const Tree& room : {number(999), binary(number(1), "<<", number(17))}) {
        edits.push_back(Edit(edit).addGlobal(
            program, site, declared(site.node->type(), site.node->name(), nothing(), {room})));
    }
    return edits;
}

}  // namespace

Rewrites arrayRewrites() {
    return {{"containers to arrays", WITH_ID(allocatedToArray), Reach::Reshapes},
            {"containers to arrays", WITH_ID(toArray), Reach::Reshapes},
            {"containers to arrays", WITH_ID(toRows), Reach::Reshapes},
            {"containers to arrays", WITH_ID(toOneElement), Reach::Reshapes}};
}

}  // namespace golf
