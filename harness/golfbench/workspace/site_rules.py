"""Each site's rules, as defaults for ordinary settings. docs/sites.md gives their sources."""

_KIB = 1024
_LATER_FEATURES = [f"-Werror=c++{year}-extensions" for year in (11, 14, 17, 20)]
"""In an old dialect, a newer compiler would only warn of these."""

SITES: dict[str, dict[str, object]] = {
    "code.golf": {
        "cxx": "clang++",
        "flags": ["-std=c++2b", "-O2"],  # Older versions of Clang know C++23 only by this name.
        "cc": "tcc",
        "c_flags": ["-lm"],  # There, the C library includes the mathematical functions.
        "libc": "musl",
        "time_limit": 5,
        "output_limit": 128 * _KIB,
        "source_limit": 128 * _KIB - 1,
        "batch": True,
        "unbuffered": True,
        "program_name": "code",
        "c_program_name": "-",
        "trailing": " \t\r\v\f",
        "allow_crash": True,
        "allow_blank": False,
        "allow_functions": False,
        "allow_nul": False,
        "allow_binary": False,
    },
    "stackexchange": {"allow_crash": True},
    "anagol": {
        "flags": ["-std=gnu++98", "-g", "-O", *_LATER_FEATURES],
        "c_flags": ["-std=gnu89", "-g", "-O", "-lm"],
        "exact_input": True,
        "piped_input": True,
        "time_limit": 3,
        "share_time_limit": True,
        "compare": "trimmed",
        "trailing": " \0",
        "allow_crash": True,
        "allow_functions": False,
    },
}
