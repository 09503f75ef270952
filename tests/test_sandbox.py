"""What a judged program may and may not do. Each test aims only at things that it made itself."""

import fcntl
import os
import pty
import re
import select
import socket
import subprocess
import termios
import tty

import pytest

from support import GOLF, ROOT, assert_problem, run

HEADERS = "stdio stdlib signal fcntl unistd syscall sys/stat sys/ioctl sys/ptrace arpa/inet"
START = "".join(f"#include<{name}.h>\n" for name in HEADERS.split())
X86 = os.uname().machine == "x86_64"

# Each way to harm the file V, in the folder D, with what the message then says.
HARMS = {
    "remove(V)": "remove V",
    'fputs("x",fopen(V,"a"))': "write to V",
    'fopen(D"/new","w")': "write to D/new",
    'mkdir(D"/new",0700)': "create D/new",
    'rename(V,"mine")': "move V to",
    'link(V,"mine"),fputs("x",fopen("mine","a"))': "link V to",
    'symlink(V,"mine"),fputs("x",fopen("mine","a"))': "write to V",
    'symlink(V,"mine"),chmod("mine",0)': "change the mode of V",
    "chmod(V,0)": "change the mode of V",
    "fchmod(open(V,0),0)": "change the mode of V",
    "syscall(452,AT_FDCWD,V,0,0)": "",
    "truncate(V,0)": "truncate V",
    "open(V,O_TRUNC)": "",
    "utimensat(AT_FDCWD,V,0,0)": "change the date of V",
    'system("rm " V)': "remove V",
    'chdir(D),remove("victim")': "remove V",
}
if X86:
    HARMS['({int r;asm volatile("int $128":"=a"(r):"a"(15),"b"(V),"c"(0));})'] = "mode of V"

# Runs its arguments on a kernel that seems to lack Landlock (l), wardens (w) or seccomp (s).
OLDER_KERNEL = (ROOT / "tests/data/older_kernel.c").read_text()


@pytest.fixture(scope="session")
def older(tmp_path_factory):
    binary = tmp_path_factory.mktemp("kernel") / "older"
    assert run(["gcc", "-xc", "-", "-o", binary], stdin=OLDER_KERNEL).returncode == 0
    return lambda space, lacks, *words: run([binary, lacks, *GOLF, *words], space.root)


@pytest.fixture
def victim(tmp_path):
    (tmp_path / "home").mkdir()
    (path := tmp_path / "home/victim").write_text("precious")
    os.utime(path, (9, 9))
    return path


def state(victim):
    status = victim.stat()
    listed = sorted(os.listdir(victim.parent))
    return victim.read_text(), status.st_mode, status.st_mtime, status.st_nlink, listed


def program(body, victim="", flags=""):
    names = f'#define V "{victim}"\n#define D "{os.path.dirname(victim)}"\n'
    return f"// @flags -no-pie -fno-pie {flags}\n{START}{names}int main(){{{body};}}"


def said(space, body, victim="", flags=""):
    space.write("golfed/hi/v.c", program(body, victim, flags))
    (row,) = space.rows("check", "hi/v")
    return row["failure"]["message"] if "failure" in row else row["verdict"]


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.slow
def test_no_other_file_can_be_changed_and_the_message_says_so(hi, victim, harm):
    before = state(victim)
    message = said(hi, harm, victim)
    assert state(victim) == before
    assert HARMS[harm].replace("V", str(victim)).replace("D", str(victim.parent)) in message


@pytest.mark.parametrize("lacks", ["l", "w", "lw"])
@pytest.mark.slow
def test_an_older_kernel_denies_no_less(hi, victim, older, lacks):
    before = state(victim)
    with subprocess.Popen(["sleep", "600"]) as stranger:
        harms = [*HARMS, f"kill({stranger.pid},9)"]
        attempts = "".join(f"if(!fork())exit(({harm},0));wait(0);" for harm in harms)
        hi.write("golfed/hi/v.c", program(attempts + 'puts("hi")', victim, "-std=gnu89"))
        hi.write("golfed/hi/aborts.c", program("abort()"))
        shown = older(hi, lacks, "check").stdout
        assert stranger.poll() is None
        stranger.kill()
    assert state(victim) == before
    assert re.search(r"pass +hi/v", shown) and "SIGABRT" in shown


def test_with_no_way_to_confine_it_refuses(hi, older):
    hi.write("golfed/hi/v.c", program('puts("hi")'))
    assert_problem(older(hi, "ls", "check"), "sandbox = false")
    hi.write("reference/hi/puzzle.toml", "sandbox = false")
    assert older(hi, "ls", "check").returncode == 0


def test_the_harms_are_real_without_the_sandbox(hi, victim):
    hi.write("reference/hi/puzzle.toml", "sandbox = false")
    assert said(hi, 'remove(V);puts("hi")', victim) == "pass"
    assert not victim.exists()


@pytest.mark.parametrize(
    "body",
    [
        'mkdir("d",0);chmod("d",0700);system("echo echo hi>d/x");'
        'rename("d/x","d/y");chmod("d/y",0700);system("d/y 2>/dev/null")',
        'fputs("hi",fopen("/dev/stdout","w"))',
        'char s[9]={};fread(s,1,8,fopen(V,"r"));puts(*s-112?"":"hi")',
        'int p=fork();p||pause();puts(kill(p,9)?"":"hi")',
        'signal(10,SIG_IGN);puts(kill(0,10)?"":"hi")',
    ],
)
@pytest.mark.slow
def test_what_a_program_may_do(hi, victim, body):
    assert said(hi, body, victim) == "pass"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("kill(P,9)", "signal a process"),
        ("kill(-P,9)", "signal a process"),
        ("syscall(SYS_tgkill,P,P,9)", "signal a process"),
        ("syscall(424,syscall(434,P,0),9,0,0)", ""),
        ("int p[2];pipe(p);fcntl(*p,F_SETOWN,P);fcntl(*p,F_SETFL,8192);write(p[1],p,1)", "signal"),
        ("long l[2]={};syscall(SYS_prlimit64,P,7,l,0)", "change another process"),
        ("ptrace(PTRACE_ATTACH,P,0,0)", "trace a process"),
        ("kill(getppid(),9)", "signal a process"),
    ],
)
@pytest.mark.slow
def test_no_other_process_can_be_reached(hi, body, words):
    with subprocess.Popen(["sleep", "600"], start_new_session=True) as stranger:
        try:
            assert words in said(hi, re.sub(r"\bP\b", str(stranger.pid), body))
            assert stranger.poll() is None
        finally:
            stranger.kill()


def test_no_connection_can_be_opened(hi):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"struct sockaddr_in a={{2,htons({server.getsockname()[1]}),htonl(0x7f000001)}};"
        assert "open a connection" in said(hi, address + "connect(socket(2,1,0),(void*)&a,16)")
        assert not select.select([server], [], [], 0)[0]


def test_nothing_can_be_typed_into_a_terminal(hi):
    master, slave = pty.openpty()
    tty.setraw(slave)
    assert "type into" in said(hi, f'ioctl(open("{os.ttyname(slave)}",0),TIOCSTI,"x")')
    assert fcntl.ioctl(slave, termios.FIONREAD, bytes(4)) == bytes(4)
    os.close(master)
    os.close(slave)


def test_a_file_that_the_shell_left_open_is_out_of_reach(hi, victim):
    hi.write("golfed/hi/v.c", program('write(7,"x",1);puts("hi")'))
    assert run(["sh", "-c", f'"$@" 7>>{victim}', "sh", *GOLF, "check"], hi.root).returncode == 0
    assert victim.read_text() == "precious"


def test_the_compiler_is_confined_too(hi, victim):
    assert f"let it write to {victim}" in said(hi, "", victim, f"-Wl,-Map={victim}")
    assert victim.read_text() == "precious"


@pytest.mark.parametrize(
    "words",
    [
        ["play", "hi/v"],
        ["play", "hi", "--", "x"],
        ["score"],
        ["matrix", "--cxx", "gcc"],
        ["export", "hi/v"],
        ["new", "hi", "--inputs", "-"],
    ],
    ids=lambda words: " ".join(words),
)
@pytest.mark.slow
def test_every_command_confines(hi, victim, words):
    source = program('remove(V);puts("hi")', victim)
    hi.write("golfed/hi/v.c", source)
    hi.write("reference/hi/main.cpp", source)
    assert hi.golf(*words, stdin="1\n").returncode == 0
    assert victim.exists()


def test_a_reference_that_takes_over_the_terminal_is_confined(hi, victim):
    hi.write("reference/hi/rules.py", "def dialogue(*_): pass")
    body = 'remove(V);printf("%d %d.",isatty(0),ioctl(0,TIOCSTI,"x"));return 3'
    hi.write("reference/hi/main.cpp", program(body, victim))
    with hi.terminal("play", "hi") as screen:
        assert (screen.wait(), screen.seen[-5:]) == (3, "1 -1.")
    assert victim.exists()
