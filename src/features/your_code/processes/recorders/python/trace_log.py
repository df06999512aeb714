"""This module writes the log, and copies the program's output into it."""

from __future__ import annotations

import codecs
import io
import json
import os
import sys
from contextlib import suppress
from typing import NoReturn

CHUNK_BYTES = 1 << 16
MOST_HELD_RECORDS = 20_000

quote = json.JSONEncoder(ensure_ascii=False).encode
leave_process = os._exit


class Channel:
    """A channel sends a standard stream to a file, and reads back what arrives there by any route."""

    def __init__(self, record: str, file_name: str, descriptor: int) -> None:
        self.record = record
        writer = os.open(file_name, os.O_WRONLY | os.O_APPEND)
        os.dup2(writer, descriptor)
        os.close(writer)
        self.reader = os.open(file_name, os.O_RDONLY)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        raw = io.FileIO(descriptor, "w", closefd=False)
        errors = "surrogateescape" if descriptor == 1 else "backslashreplace"
        self.stream = io.TextIOWrapper(raw, "utf-8", errors, newline="\n", write_through=True)


class Log:
    """The log writes each step at once, except while it is unknown whether an exception will be caught."""

    def __init__(self) -> None:
        self.file = os.open("log", os.O_WRONLY | os.O_APPEND)
        self.records: list[str] = []
        self.add = self.records.append
        self.held_for: BaseException | None = None
        self.held_output: list[str] = []
        self.channels: list[Channel] = []

    def capture_output(self) -> None:
        output = Channel("print", "output", 1)
        errors = Channel("warn", "errors", 2)
        self.channels = [output, errors]
        vars(sys).update(stdout=output.stream, __stdout__=output.stream)
        vars(sys).update(stderr=errors.stream, __stderr__=errors.stream)

    def copy_output(self) -> None:
        for channel in self.channels:
            while data := os.read(channel.reader, CHUNK_BYTES):
                record = f'["{channel.record}",{quote(channel.decoder.decode(data))}]'
                self.add(record)
                if self.held_for is not None:
                    self.held_output.append(record)

    def flush(self) -> None:
        if self.held_for is not None:
            if len(self.records) > MOST_HELD_RECORDS:
                self.release()
        elif self.records:
            self.add("")
            data = "\n".join(self.records).encode("utf-8", "replace")
            self.records.clear()
            while data:
                data = data[os.write(self.file, data) :]

    def hold(self, error: BaseException) -> None:
        """The records that follow count only if this exception is caught."""
        if error is not self.held_for:
            self.release()
            self.held_for = error

    def release(self) -> None:
        self.held_for = None
        self.held_output.clear()
        self.flush()

    def forget_unwinding(self, error: BaseException) -> None:
        """Nothing has caught the exception, so the log stays where it was raised, and gains only the output."""
        if error is self.held_for:
            self.records[:] = self.held_output
        self.release()

    def end(self, how: str, line: int = 0, cause: str = "") -> NoReturn:
        with suppress(OSError):
            self.copy_output()
        self.add(f'["end","{how}",{line},{quote(cause)}]')
        self.release()
        leave_process(0)

    def fail(self, error: BaseException) -> NoReturn:
        self.end("failed", 0, f"{type(error).__name__}: {error}")
