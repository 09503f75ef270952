// Gives a program its arguments, or calls a function answer as its driver would.
#include <sstream>

#include "model/arithmetic.hpp"
#include "model/compiler.hpp"

namespace golf {
namespace {

Cell argumentFrom(Machine& machine, const std::string& text, const Type* type) {
    if (type->isInteger()) return std::stol(text);
    if (type->isLibrary("string")) return machine.newString(text);
    if (type->isText()) return machine.newCString(text);
    std::istringstream words(text);
    std::vector<Cell> items;
    for (Cell item = 0; words >> item;) items.push_back(item);
    const auto size = static_cast<Cell>(items.size());
    const Cell base = machine.allocate(size + 1, 0);
    std::copy(items.begin(), items.end(), machine.memory.begin() + base);
    return Span{base, size, type->isAddress() ? 0 : size}.packed();
}

std::string resultText(const Machine& machine, Cell value, const Type* type) {
    if (type->sort == Sort::Char) return {static_cast<char>(value)};
    if (type->isInteger()) return std::to_string(value);
    return type->isText() ? machine.cString(value) : machine.bytes(value);
}

}  // namespace

void Compiler::passArguments(Machine& machine, const std::vector<std::string>& arguments) const {
    const Trees& parameters = main_->definition->parameters()->parts;
    const auto count = static_cast<Cell>(arguments.size()) + 1;
    machine.memory[Machine::kStack] = count;
    // The list may be declared as char**, but also as int** or long*.
    const Type* word =
        parameters.size() > 1 ? program_.typeOf(parameters[1])->element() : unknownType();
    if (!word->isAddress() && !word->isWide()) return;
    const Cell list = machine.allocate(count + 1, 0);
    const Cell width = bytesOf(Argument{0, word});
    for (Cell i = 0; i < count; ++i) {
        const std::string text = (i == 0 ? "" : arguments[i - 1]) + '\0';
        const Cell size = 1 + static_cast<Cell>(text.size() - 1) / width;
        machine.memory[list + i] = Span{machine.allocate(size, Machine::kUnset), size, 0}.packed();
        machine.storeBytes({machine.memory[list + i], word}, text);
    }
    // The words lie end to end, so that a pointer can walk on from one into the next.
    const Span last = Span::of(machine.memory[list + count - 1]);
    for (Cell i = 1; i < count && width == 1 && !dialect_.portable; ++i) {
        const Cell base = Span::of(machine.memory[list + i]).base;
        machine.memory[list + i] = Span{base, last.base + last.size - base, 0}.packed();
    }
    machine.memory[Machine::kStack + 1] = Span{list, count + 1, 0}.packed();
}

void Compiler::answer(const Tree& function) {
    const Trees& parameters = function->parameters()->parts;
    const std::vector<std::string>& signature = dialect_.signature;
    need(parameters.size() + 1 == signature.size() ||
         (dialect_.isC && dialect_.implicitInt && parameters.size() >= signature.size()));
    for (const std::string& spelling : signature) signature_.push_back(typeInSignature(spelling));
    for (std::size_t i = 1; i < signature_.size(); ++i) {
        const Type* own = decayed(typeOf(parameters[i - 1]));
        const Type* given = signature_[i];
        need(own->isInteger() && !isShared(parameters[i - 1])
                 ? given->isInteger() && !(dialect_.isC && own->isWide() && !given->isWide())
                 : own->sort == given->sort && own->name == given->name &&
                       own->element() == given->element());
    }
    const Type* own = program_.typeOf(function)->arguments[0];
    const Type*& result = signature_[0];
    const auto isText = [](const Type* type) {
        return type->isText() || type->isLibrary("string");
    };
    if (result->sort == Sort::Unknown || (isText(result) && isText(own))) result = own;
    need(result->sort == Sort::Void || (result->isInteger() ? own->isInteger() : isText(own)));
    main_ = &routines_.at(function->name()->symbol);
}

void Compiler::callAnswer(Machine& machine, const std::string* arguments) const {
    const Trees& parameters = main_->definition->parameters()->parts;
    std::fill_n(machine.memory.begin() + Machine::kStack, main_->frameSize, Machine::kUnset);
    for (std::size_t i = 0; i + 1 < signature_.size(); ++i) {
        const Type* given = signature_[i + 1];
        Cell value = argumentFrom(machine, arguments[i], given);
        if (given->isInteger()) {
            value = convert(value, given->sort, program_.typeOf(parameters[i])->sort);
        }
        machine.memory[Machine::kStack + i] =
            isShared(parameters[i]) ? machine.allocate(1, value) : value;
    }
    machine.top += main_->frameSize;
    Cell value = Routine::enter(*main_, machine, Machine::kStack);
    const Type* result = signature_[0];
    if (result->sort == Sort::Void) {
        if (machine.output.empty() || machine.output.back() != '\n') machine.put("\n");
        return;
    }
    require(value != Machine::kUnset);
    if (result->isInteger()) {
        value =
            convert(value, program_.typeOf(main_->definition)->arguments[0]->sort, result->sort);
    }
    machine.put(resultText(machine, value, result) + ";\n");
}

}  // namespace golf
