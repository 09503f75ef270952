// Turns a program into closures that a Machine runs. It covers numbers, arrays, pointers,
// functions, plain structs, the common calls of the library, strings and the containers.
#pragma once

#include <map>
#include <utility>

#include "meaning/program.hpp"
#include "model/c_library.hpp"

namespace golf {

/// The program uses what the model lacks, or it is not valid.
struct Unsupported {};
/// The program has called exit.
struct Exit {};

/// Like a std::function, but a copy shares the closure, and so does not copy the whole tree.
class Run {
  public:
    Run(std::nullptr_t = nullptr) {}

    template <typename Work>
    Run(Work work)
        : work_(std::make_shared<Work>(std::move(work))),
          call_([](const void* own, Machine& m) -> Cell {
              return (*static_cast<const Work*>(own))(m);
          }) {}

    Cell operator()(Machine& m) const { return call_(work_.get(), m); }
    explicit operator bool() const { return call_ != nullptr; }

  private:
    std::shared_ptr<const void> work_;
    Cell (*call_)(const void*, Machine&) = nullptr;
};

inline Run loaded(Run address) {
    return [address = std::move(address)](Machine& m) { return m.load(address(m)); };
}

inline Cell moved(Cell pointer, Cell by) {
    Span span = Span::of(pointer);
    require(by > -Span::kLimit && by < Span::kLimit);
    span.at += by;
    return span.packed();
}

/// A part whose order among others matters. If it is `late`, the run gives only its address, and it
/// is loaded once the others have run.
struct Operand {
    Run run;
    bool late = false;

    [[nodiscard]] Cell settled(Machine& m, Cell given) const {
        return late ? m.load(given) : given;
    }
};

/// Runs a call's arguments in the compiler's order. `cellFor` says where each one's value goes.
template <typename CellFor>
void runArguments(Machine& m, const std::vector<Operand>& all, bool backwards, CellFor cellFor) {
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::size_t at = backwards ? all.size() - 1 - i : i;
        const Cell given = all[at].run(m);
        cellFor(at) = given;
    }
    for (std::size_t at = 0; at < all.size(); ++at) cellFor(at) = all[at].settled(m, cellFor(at));
}

/// The elements between two pointers or iterators.
struct Range {
    Run begin, end;
    const Type* type;

    struct Cells {
        /// In the order of memory, even for rbegin and rend.
        Cell *first, *last;
        /// The program's own pointer to the first.
        Cell start;
    };
    Cells cells(Machine& m) const;
};

using Comparison = std::function<Cell(Machine&, Cell, Cell)>;

bool hasEffect(const Tree& tree);
/// Whether the variable is a reference that is not const. The model copies into a const one.
bool isShared(const Tree& variable);

/// An expression that depends on a few numbers alone, and the value that it had for each set of
/// them.
struct Watch {
    static constexpr std::size_t kMostValues = 200;
    Trees inputs;
    std::map<std::vector<Cell>, Cell> values;
    /// It had a value that is no int, or two for the same inputs.
    bool spoilt = false;

    [[nodiscard]] bool isTable() const { return !spoilt && !values.empty(); }
};
using Watches = std::map<Tree, Watch>;

/// Its parts are in the files compile_*.cpp.
class Compiler {
  public:
    /// Puts the string literals into the machine. Throws Unsupported.
    Compiler(const Program& program, Machine& machine, Watches* watches);
    /// A function answer is called for as long as the arguments last. Throws Fault or Exit.
    void run(Machine& machine, const std::vector<std::string>& arguments) const;
    /// How often the program leans on what only its compiler defines. The model may be wrong there.
    [[nodiscard]] int liberties() const { return liberties_; }

  private:
    /// What a statement gives. A goto gives its label's symbol.
    enum Flow : Cell { kNext = 0, kBreak = -1, kContinue = -2, kReturn = -3 };
    /// Which statement of a block each label or case stands before.
    using Places = std::map<Cell, std::size_t>;
    struct Slot {
        bool global, reference, readOnly;
        Cell offset;
    };
    struct Routine {
        Tree definition;
        Run body;
        Cell frameSize = 0;
        static Cell enter(const Routine& routine, Machine& machine, Cell frame);
    };

    static void need(bool condition) {
        if (!condition) throw Unsupported{};
    }
    /// Its type, which must be one that the model has.
    [[nodiscard]] const Type* typeOf(const Tree& tree) const;

    Run value(const Tree& tree);
    Run computed(const Tree& tree);
    /// Gives the address of what is to be read, or with `writing`, changed.
    Run place(const Tree& tree, bool writing = true);
    Run converted(const Tree& tree, const Type* to);
    Run truth(const Tree& tree);
    Run literal(const Tree& tree);
    Run element(const Tree& tree);
    Run unary(const Tree& tree);
    Run binary(const Tree& tree);
    Run pointerOperation(const Tree& tree);
    Run assignment(const Tree& tree, bool givesPlace);
    Run stepped(const Tree& tree, bool givesPlace);
    Run ownCall(const Tree& tree);
    Run address(const Tree& target);
    Run choice(const Tree& tree);

    /// Whether two parts that the standard leaves unordered affect each other.
    bool clash(const Tree& first, const Tree& second);
    bool argumentsClash(const Tree& call);
    [[nodiscard]] bool isInRegister(const Tree& tree) const;
    Operand operand(const Tree& tree, const Type* to, bool clashes, bool commutes = false);
    [[nodiscard]] bool runsArgumentsBackwards() const {
        return dialect_.compiler == CompilerName::Gcc;
    }

    Run libraryCall(const Tree& tree);
    Run cCall(const Tree& tree, const CFunction& function);
    Run numberCall(const Tree& tree, const std::string& name);
    Run textCall(const Tree& tree, const std::string& name);
    Run output(const Tree& tree);
    Run input(const Tree& tree);

    Range range(const Tree& begin, const Tree& end);
    Run rangeCall(const Tree& tree, const std::string& name);
    Run searchCall(const Tree& tree, const std::string& name);
    Run sortCall(const Tree& tree, const std::string& name);
    /// Calls a function, or a lambda, with the elements at two addresses or with pointers to them.
    Comparison comparison(const Tree& function, const Type* each, bool byPointers);
    Comparison lambdaCall(const Tree& lambda);

    /// A container of its own, from a value, braces or a constructor's arguments.
    Run container(const Tree& tree, const Type* type);
    Run constructed(const Trees& arguments, const Type* type);
    Run stringOperation(const Tree& tree);
    Run appended(const Tree& target, const Tree& item, bool givesPlace);
    /// With `isRead`, it stands right after a `*` or before a `->`.
    Run method(const Tree& tree, bool isRead);
    Run stringMethod(const Tree& tree, const std::string& name);
    Run movingMethod(const Tree& tree, const std::string& name);
    Run changingMethod(const Tree& tree, const std::string& name);
    /// Gives a pointer to the first element of an array or a container.
    Run elements(const Tree& tree);

    /// A pair, a tuple, a struct or a std::array, whose parts then all have a place.
    Run object(const Tree& tree);
    /// The address of a.first or of get<0>(a), and that of a map's value.
    Run part(const Tree& tree);
    Run entry(const Tree& tree);
    /// Binds the names to the parts of the object that is the machine's result.
    Run bindings(const Tree& variable);
    Run orderedMethod(const Tree& tree, const std::string& name);
    /// What a call such as push or emplace is given.
    Run item(const Tree& tree, const Type* type);

    Run statement(const Tree& tree);
    Run block(const Trees& items, const Run& selector = nullptr);
    static Run inTurn(std::vector<Run> all, const Places& labels, const Places& cases,
                      std::size_t otherwise, const Run& selector);
    Run loop(const Tree& tree);
    Run rangeLoop(const Tree& tree);
    Run jumped(const Tree& tree);
    Run definition(const Tree& variable);
    Run array(const Tree& variable, const Type* type);
    Run declare(const Tree& variable);
    void forget(const Tree& variable);
    void routine(const Tree& function);
    Trees withResult(const Tree& function, const Type* result);
    void passArguments(Machine& machine, const std::vector<std::string>& arguments) const;
    void layOutGlobals();
    void answer(const Tree& function);
    /// Writes what it returns and a semicolon, or ends what it prints, on one line.
    void callAnswer(Machine& machine, const std::string* arguments) const;

    const Program& program_;
    const Dialect& dialect_;
    Machine& machine_;
    Watches* watches_;
    std::map<int, Slot> visible_;
    /// For a global, the cells that a pointer to it can reach.
    std::map<int, Span> neighbours_;
    std::map<int, Routine> routines_;
    std::vector<Run> globals_;
    Routine* current_ = nullptr;
    /// Or the function answer, which then has a signature.
    const Routine* main_ = nullptr;
    std::vector<const Type*> signature_;
    Cell literals_ = 1, wideLiterals_ = Machine::kWideLiterals, globalCount_ = 0, sharedCells_ = 0;
    int loops_ = 0, switches_ = 0, liberties_ = 0;
};

}  // namespace golf
