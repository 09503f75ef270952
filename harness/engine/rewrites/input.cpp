// Rewrites of reading, and the change of a whole program between streams and stdio.
#include "rewrites/formats.hpp"
#include "rewrites/rules.hpp"

namespace golf {
namespace {

///     for(;scanf("%d",&a)==1;)b+=a;
///  ~> for(;~scanf("%d",&a);)b+=a;
constexpr std::string_view kReading = R"(
    truth: scanf(a,b)==1 ~> ~scanf(a,b)
    truth: scanf(a,b,c)==2 ~> ~scanf(a,b,c)
    truth: scanf(a,b,c,d)==3 ~> ~scanf(a,b,c,d)
    truth: ~scanf(a,b) <~> scanf(a,b)>0
    truth: cin>>x ~> ~(x=getchar())
    truth: cin>>x ~> (x=getchar())>10
    truth: cin.get(x) ~> ~(x=getchar())
    truth: ~(x=getchar()) ~> (x=getchar())>10
    cin.get() => getchar()
    getline(cin,w) ~> cin>>w
    gnu: truth: ~(x=getchar()) <~> read(0,&x,1)
    gnu: unused: x=getchar() ~> read(0,&x,1)
    gnu: fgets(a,b,stdin) ~> gets(a)
)";

/// Null unless it is a chain on cin that scanf can match. Clears `sure` if the two may differ.
Tree asScanf(const Program& program, const Site& site, bool& sure) {
    std::string format;
    Trees places;
    for (const Tree& item : chainItems(site.node, "cin")) {
        const Type* type = program.typeOf(item);
        if (type->isText() || type->sort == Sort::Char) {
            format += type->isText() ? "%s" : " %c";
        } else if (type->sort == Sort::Real) {
            format += type->name == "float" ? "%f" : "%lf";
        } else if (type->isInteger() && !type->isPromoted()) {
            format += type->isWide() ? "%ld" : "%d";
        } else {
            return nullptr;
        }
        // scanf is given every address before it reads, which is too soon for cin>>i>>v[i].
        const auto isUsedHere = [&](const Tree& place) {
            return is(place, Form::Prefix) && is(place->operand(), Form::Name) &&
                   mentions(item, place->operand()->symbol) > 0;
        };
        sure = sure && type->name != "long double" && !anyOf(places, isUsedHere) &&
               (places.empty() || isPure(program, sequence({sequence(places), item})));
        places.push_back(type->isText() ? item : prefix("&", item));
    }
    if (places.empty()) return nullptr;
    const Tree reading = call("scanf", joined({stringOf(format)}, places));
    return site.isDiscarded() ? reading
                              : binary(reading, ">", number(static_cast<long>(places.size()) - 1));
}

/// For a call of scanf, or a test of one.
Tree asCin(const Program& program, const Site& site, bool& sure) {
    const bool tested = is(site.node, Form::Prefix, "~") || is(site.node, Form::Binary, "== >");
    const Tree& reading = tested ? site.node->left() : site.node;
    if (calledName(reading) != "scanf" || !(tested ? site.isTestedAtMost() : site.isDiscarded()) ||
        program.dialect().isC || reading->argumentCount() < 2) {
        return nullptr;
    }
    const std::string& format = reading->argument(0)->text;
    if (format.find_first_not_of("%ldsf 0123456789") != std::string::npos) return nullptr;
    // cin has no "%1d" and no "%d ", and it tells only whether all was read, as ==2 or >1 does.
    const long count = static_cast<long>(reading->argumentCount()) - 1;
    sure = sure && is(reading->argument(0), Form::String) && !format.empty() &&
           format.back() != ' ' && format.find_first_of("0123456789") == std::string::npos &&
           (!is(site.node, Form::Binary) ||
            valueOf(site.node->right()) == (site.node->text == ">" ? count - 1 : count));
    Tree chain = libraryName("cin");
    for (const Tree& place : slice(reading->parts, 2)) {
        const Tree target = is(place, Form::Prefix, "&") ? place->operand() : prefix("*", place);
        chain = binary(chain, ">>", program.typeOf(place)->isText() ? place : target);
    }
    return chain;
}

/// One use of cin as scanf, or the other way round.
///     cin>>a>>b;
///  => scanf("%d%d",&a,&b);
Edits otherReading(const Program& program, const Site& site) {
    if (!site.isTestedAtMost()) return {};
    bool sure = true;
    Tree fresh = asScanf(program, site, sure);
    if (!fresh) fresh = asCin(program, site, sure);
    sure = sure && fresh && mayMixStdio(program);
    return fresh && fits(program, site, fresh, sure) ? Edits{replacing(site.node, fresh, sure)}
                                                     : Edits{};
}

/// Two calls of scanf in a row.
///     main(){int x,y;scanf("%d",&x),scanf("%d",&y),cout<<x<<y;}
///  => main(){int x,y;scanf("%d%d",&x,&y),cout<<x<<y;}
Edits mergedScans(const Program& program, const Site& site) {
    const Tree& first = site.node;
    const Tree second = site.sibling(1);
    const auto scans = [](const Tree& tree) {
        return calledName(tree) == "scanf" && tree->argumentCount() > 0 &&
               is(tree->argument(0), Form::String);
    };
    if (!scans(first) || !scans(second) || !site.isDiscarded()) return {};
    const Trees places = joined(slice(first->parts, 2), slice(second->parts, 2));
    const bool fixed = allOf(slice(second->parts, 2), [](const Tree& place) {
        return is(place->parts.empty() ? place : place->operand(), Form::Name) &&
               place->parts.size() < 2;
    });
    return {replacing(first,
                      call("scanf",
                           joined({stringOf(first->argument(0)->text + second->argument(0)->text)},
                                  places)),
                      fixed && site.end->isDiscarded() && isPure(program, sequence(places)))
                .remove(second)};
}

/// A word that has a line to itself.
///     C: char s[99];main(){for(;~scanf("%[^\n]\n",s);)puts(s);}
///  ~> C: char s[99];main(){for(;gets(s);)puts(s);}
Edits lineByGets(const Program& program, const Site& site) {
    const bool tested = is(site.node, Form::Prefix, "~") || is(site.node, Form::Binary, "== != >");
    const Tree& reading = tested ? site.node->left() : site.node;
    if (!program.dialect().isC || program.dialect().portable || !site.isTestedAtMost() ||
        calledName(reading) != "scanf" || reading->argumentCount() != 2) {
        return {};
    }
    return {guess(site.node, call("gets", {reading->argument(1)}))};
}

/// Lines that are read only for sscanf. scanf reads the input itself.
///     C: x;char s[99];main(){for(;gets(s);)sscanf(s,"%d",&x),x=3;printf("%d",x);}
///  ~> C: x;main(){for(;~scanf("%d",&x);)x=3;printf("%d",x);}
Edits scannedLines(const Program& program, const Site& site) {
    const Symbol* line = plainVariable(program, site);
    if (line == nullptr || line->isParameter() || line->uses.empty()) return {};
    Edit edit = guess(site.node, nothing());
    Tree reading;
    for (const Site* use : line->uses) {
        const Tree& user = use->parent->node;
        if (is(user, Form::Prefix, "sizeof")) continue;
        if (use->index != 1 || !among(calledName(user), reading ? "sscanf" : "gets fgets")) {
            return {};
        }
        if (reading) {
            edit.replace(reading, prefix("~", call("scanf", slice(user->arguments(), 1))));
            edit.replace(user, use->parent->isDiscarded() ? nothing() : number(1));
        }
        reading = reading ? nullptr : user;
    }
    return reading ? Edits{} : Edits{edit};
}

/// One change alone costs a second header, so these change every use.
Edits allChanged(const Program& program, const Site& site,
                 const std::function<Tree(const Site&, bool& sure)>& change) {
    Edit edit;
    for (const Site* each = &site; site.parent == nullptr && each != site.end; ++each) {
        if (const Tree fresh = each->isTestedAtMost() ? change(*each, edit.sure) : nullptr) {
            edit.replace(each->node, fresh);
        }
    }
    if (edit.changes.empty()) return {};
    edit.sure = edit.sure && mayMixStdio(program);
    return {edit};
}

/// Every use of cin and cout.
///     main(){int x;cin>>x,cout<<x<<"%";}
///  => main(){int x;scanf("%d",&x),printf("%d%%",x);}
Edits allToStdio(const Program& program, const Site& site) {
    return allChanged(program, site, [&](const Site& each, bool& sure) {
        const std::optional<Output> output =
            is(each.node, Form::Call) ? std::nullopt : outputOf(program, each.node);
        if (!output) return asScanf(program, each, sure);
        sure = sure && keepsOrder(program, *output) && each.isDiscarded();
        return asPrintf(*output);
    });
}

/// Every use of scanf, printf, puts and putchar.
///     main(){int x;scanf("%d",&x),printf("%d%%",x);}
///  => main(){int x;cin>>x,cout<<x<<"%";}
Edits allToStreams(const Program& program, const Site& site) {
    return allChanged(program, site, [&](const Site& each, bool& sure) {
        const bool free = is(each.node, Form::Call) && each.under(Form::Choice) == nullptr;
        const std::optional<Output> output = free ? outputOf(program, each.node) : std::nullopt;
        if (!output) return asCin(program, each, sure);
        sure = sure && keepsOrder(program, *output) && each.isDiscarded();
        return asStream(program, *output);
    });
}

/// The statement that fills a container, with its loop if that does nothing else but count.
const Site& readingOf(const Site& filler, const Site& consumer) {
    const Site* around = loopAround(filler);
    const bool onlyFills =
        around != nullptr && items(around->node->body()).size() < 3 && !around->holds(&consumer);
    return onlyFills ? *around : filler;
}

/// A string that is read and then gone through once is read a character at a time.
///     string s;cin>>s;for(char x:s)c+=x==54;
///  ~> string s;for(char x;cin>>x;)c+=x==54;
Edits readInLoop(const Program& program, const Site& site) {
    const Tree& node = site.node;
    if (!is(node, Form::ForEach) || !is(node->variable()->name(), Form::Name) ||
        !program.typeOf(node->range())->isLibrary("string vector deque")) {
        return {};
    }
    const Symbol& source = program.symbolOf(node->range());
    const Tree& each = node->variable()->name();
    const Tree type = wordsFor(program.typeOf(node->variable()));
    if (!source.isPlain(Form::Variable) || source.uses.back()->node != node->range() || !type) {
        return {};
    }
    const Site* filler = statementOf(*source.uses.front());
    if (filler == nullptr || source.uses.size() != 2) return {};
    const auto reading = [&](const Tree& words, const Tree& test) {
        return sequence({declared(words, each), loop(test, node->body())});
    };
    const Tree& gone = readingOf(*filler, site).node;
    const Tree got = binary(each, "=", call("getchar", {}));
    Edits edits;
    for (const Tree& fresh : {reading(type, binary(libraryName("cin"), ">>", each)),
                              reading(typeNamed("int"), prefix("~", got)),
                              reading(typeNamed("int"), binary(got, ">", number(10)))}) {
        if (!filler->holds(&site)) {
            edits.push_back(guess(node, fresh).remove(gone));
        } else if (is(gone, Form::Loop)) {
            edits.push_back(guess(gone, fresh));
        }
    }
    return edits;
}

/// The t of `istringstream t(s)`, `t{s}` or `t<<s`, where the site is s; otherwise null.
const Symbol* streamOver(const Program& program, const Site& text) {
    const Site& user = *text.parent;
    const Site* stream = is(user.node, Form::Binary, "<<")
                             ? program.symbolOf(user.node->left()).declaration
                             : user.parent;
    const Symbol* symbol = stream != nullptr ? plainVariable(program, *stream) : nullptr;
    return symbol != nullptr && isLocal(*stream) &&
                   among(stream->node->type()->parts.back()->text, "istringstream stringstream")
               ? symbol
               : nullptr;
}

/// Lines that are read only to be read again through streams. Those read the input itself.
///     string s;getline(cin,s);istringstream t(s);t>>a>>b;
///  ~> 1;cin>>a>>b;
///     for(string s;getline(cin,s);){stringstream t;t<<s;for(;t>>a;)b+=a;}
///  ~> for(cin;cin>>a;)b+=a;
Edits straightFromInput(const Program& program, const Site& site) {
    const Symbol* line = plainVariable(program, site);
    if (line == nullptr || line->isParameter() || !program.typeOf(site.node)->isLibrary("string")) {
        return {};
    }
    Edit edit = guess(site.node, nothing());
    bool read = false;
    bool streamed = false;
    for (const Site* use : line->uses) {
        const Site& user = *use->parent;
        if (calledName(user.node) == "getline" && is(user.node->argument(0), Form::Name, "cin")) {
            // A loop over the lines runs once, and the loop within it takes all that is left.
            const Site* around = user.role == Role::Truth ? user.under(Form::Loop) : nullptr;
            around != nullptr ? edit.replace(around->node, around->node->body())
                              : edit.replace(user.node, number(1));
            read = true;
            continue;
        }
        const Symbol* stream = streamOver(program, *use);
        if (stream == nullptr) return {};
        edit.remove(stream->declaration->node);
        if (is(user.node, Form::Binary)) edit.replace(user.node, libraryName("cin"));
        for (const Site* each : stream->uses) edit.replace(each->node, libraryName("cin"));
        streamed = true;
    }
    return read && streamed ? Edits{edit} : Edits{};
}

}  // namespace

Rewrites inputRewrites() {
    return {ruleRewrite("shorter reading", WITH_ID(kReading)),
            {"shorter reading", WITH_ID(otherReading)},
            {"shorter reading", WITH_ID(mergedScans)},
            {"shorter reading", WITH_ID(lineByGets)},
            {"shorter reading", WITH_ID(scannedLines), Reach::Reshapes},
            {"shorter reading", WITH_ID(straightFromInput), Reach::Reshapes},
            {"shorter reading", WITH_ID(readInLoop), Reach::Reshapes},
            {"streams and stdio", WITH_ID(allToStdio), Reach::Reshapes},
            {"streams and stdio", WITH_ID(allToStreams), Reach::Reshapes}};
}

}  // namespace golf
