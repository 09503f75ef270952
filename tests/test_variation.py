"""Varied inputs keep the shapes and the ranges that the cases show, and reach their ends."""

import random
import re

import pytest

from golfbench.oracle.space import Space
from golfbench.system.limits import Feed


def drawn(inputs, literals=False, count=1000):
    space = Space([Feed(text) for text in inputs], literals)
    return [feed.stdin for feed in space.drawn(count, space.known, [], random.Random(1))]


def varied(inputs, literals=False):
    texts = [text.decode() for text in drawn([text.encode() for text in inputs], literals)]
    assert len(texts) > 10
    return texts


def numbers(text):
    return [[int(word) for word in line.split()] for line in text.splitlines()]


def test_a_count_stays_true_and_a_list_reaches_both_ends_of_its_range():
    made = [numbers(text) for text in varied(["2\n-1000 7\n", "4\n5 1000 3 0\n", "1\n12\n"])]
    assert all(count == len(values) for (count,), values in made)
    assert all(-1000 <= value <= 1000 for _, values in made for value in values)
    assert {-1000, 1000} <= {values[0] for _, values in made if len(values) > 1 == len({*values})}


def test_data_sets_of_one_length_stay_whole():
    one, other = "70\n" + "18 20\n35 90\n" * 3, "400\n" + "50 11\n" * 6
    for text in varied([one + "0\n", other + one + "0\n", one + other * 2 + "0\n"]):
        assert re.fullmatch(r"(\d+\n(\d+ \d+\n){6})+0\n", text)


def test_a_grid_keeps_its_size_and_its_one_start():
    for text in varied(["2 3\nS.#\n..#\n", "3 4\n#..#\n.S..\n##..\n", "1 5\n.S..#\n"] * 2):
        size, *rows = text.splitlines()
        assert {(len(rows), len(row)) for row in rows} == {tuple(map(int, size.split()))}
        assert text.count("S") == 1 and set("".join(rows)) <= set("S.#")


def test_a_command_is_one_of_those_that_were_seen():
    made = varied(["push 1\npop 2\n" * 3, "pop 9\npush 4\n" * 4])
    assert {line.split()[0] for text in made for line in text.splitlines()} == {"push", "pop"}


def test_a_word_takes_the_lengths_between_those_that_were_seen():
    assert {len(text.strip()) for text in varied(["a\n", "cat\n", "hello\n"])} == {1, 2, 3, 4, 5}


def test_the_arguments_of_a_function_keep_their_brackets_and_quotes():
    for text in varied(['[1,20,3], "ab"\n', '[4,-5], "xyz"\n'], literals=True):
        assert re.fullmatch(r'\[-?\d+(, -?\d+)+\], "[abxyz]+"\n', text)


def test_bytes_that_are_not_text_are_kept():
    made = drawn([b"1 \xff\r\n", b"9 \xff\r\n"])
    assert made and all(text.endswith(b" \xff\r\n") for text in made)


@pytest.mark.parametrize("seed", range(60))
def test_inputs_of_any_shape_get_only_the_characters_and_sizes_that_they_show(seed):
    rng = random.Random(seed)
    words = rng.sample(["1", "20", "-3", "7", "ab", "x", "#.#", "0.5", '"q"', "4,4", ""], 4)
    heights, widths = (rng.sample(range(9), rng.randint(1, 2)) for _ in range(2))
    inputs = [
        "".join(
            " ".join(rng.choices(words, k=rng.choice(widths))) + "\n"
            for _ in range(rng.choice(heights))
        ).encode()
        for _ in range(rng.randint(1, 12))
    ]
    for text in drawn(inputs, seed % 3 == 0, 20):
        assert set(text) <= set(b"".join(inputs) + b"-0123456789")
        assert min(heights) <= text.count(b"\n") <= max(heights)
