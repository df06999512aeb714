"""This module builds and runs a learner's program without the product."""
import contextlib
import pathlib
import subprocess
import sys
import tempfile

QUICK_JAVA = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]


class DoesNotCompile(Exception):
    pass


@contextlib.contextmanager
def written(name, text):
    """This gives the path of a source file in a temporary folder of its own."""
    with tempfile.TemporaryDirectory() as folder:
        source = pathlib.Path(folder, name)
        source.write_text(text)
        yield source


def build(source):
    """This compiles the source in its folder, and gives the command that runs it."""
    if source.suffix == ".py":
        try:
            compile(source.read_text(), source.name, "exec")
        except SyntaxError as error:
            raise DoesNotCompile(error) from error
        return [sys.executable, source]
    if source.suffix == ".java":
        compiler = ["javac", *(f"-J{flag}" for flag in QUICK_JAVA), source]
        command = ["java", *QUICK_JAVA, "-cp", source.parent, source.stem]
    else:
        command = [source.with_suffix("")]
        compiler = ["cc" if source.suffix == ".c" else "c++", "-O0", "-Werror=return-type", source, "-o", *command]
    done = subprocess.run(compiler, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise DoesNotCompile(done.stderr)
    return command


def run(command, text, seconds):
    """The limit is on CPU time, so a busy machine does not make a program seem to hang."""
    limited = ["sh", "-c", f'ulimit -c 0; ulimit -S -t {seconds}; exec "$@"', "sh", *command]
    return subprocess.run(limited, input=text, capture_output=True, text=True, errors="replace", check=False)
