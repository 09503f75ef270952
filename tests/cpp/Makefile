# Builds and runs the GoogleTest suite, under the sanitizers. Run it with `make test`.
OUT := build/.tests
SOURCES := $(filter-out %/main.cpp,$(wildcard tests/cpp/*_test.cpp harness/engine/*.cpp \
	harness/engine/*/*.cpp reference/cards/*.cpp reference/nethack/*.cpp reference/scale/*.cpp))
OBJECTS := $(SOURCES:%.cpp=$(OUT)/%.o)
SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all
FLAGS := -std=c++17 -Wall -Wextra -Werror -D_GLIBCXX_ASSERTIONS -Iharness/engine -Ireference

.PHONY: run
run: $(OUT)/all
	$< --gtest_brief=1

$(OUT)/all: $(OBJECTS)
	@g++ $(SANITIZE) $^ -lgtest -lgtest_main -pthread -o $@

$(OUT)/%.o: %.cpp tests/cpp/Makefile
	@mkdir -p $(@D)
	@echo "g++ $<"
	@g++ $(FLAGS) $(SANITIZE) -MMD -MP -c $< -o $@

-include $(OBJECTS:.o=.d)
