"""Each site's rules, as defaults for ordinary settings. docs/sites.md gives their sources."""

_KIB = 1024

SITES: dict[str, dict[str, object]] = {
    "code.golf": {
        "cxx": "clang++",
        "flags": ["-std=c++2b", "-O2"],  # Older versions of Clang know C++23 only by this name.
        "cc": "tcc",
        "c_flags": ["-lm"],  # There, the C library includes the mathematical functions.
        "time_limit": 5,
        "output_limit": 128 * _KIB,
        "source_limit": 128 * _KIB - 1,
        "batch": True,
        "unbuffered": True,
        "program_name": "code",
        "trailing": " \t\r\v\f",
        "allow_crash": True,
        "allow_blank": False,
        "allow_functions": False,
        "allow_nul": False,
    },
    "stackexchange": {"allow_crash": True},
    "anagol": {
        "flags": ["-g", "-O"],
        "c_flags": ["-g", "-O", "-lm"],
        "time_limit": 3,
        "share_time_limit": True,
        "compare": "trimmed",
        "allow_crash": True,
        "allow_functions": False,
    },
}
