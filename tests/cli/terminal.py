"""The executable on a pseudo-terminal, and what a person at that terminal would see."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time

import pyte
from client import command_line

ENTER, ESCAPE, UP = "\r", "\x1b", "\x1b[A"
PATIENCE_SECONDS = 300  # Unoptimised, a dungeon is slow to make.


class Terminal:
    def __init__(self, data, *arguments, before_start=None, **variables):
        self.ours, self.theirs = os.openpty()
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.resize(80, 24)
        self.modes_at_first = termios.tcgetattr(self.theirs)

        def take_terminal():
            fcntl.ioctl(0, termios.TIOCSCTTY, 0)
            if before_start:
                before_start()

        self.process = subprocess.Popen(
            command_line(*arguments),
            stdin=self.theirs,
            stdout=self.theirs,
            stderr=self.theirs,
            env={"TERM": "linux", "LANG": "C.UTF-8", "XDG_DATA_HOME": str(data), **variables},
            start_new_session=True,
            preexec_fn=take_terminal,
        )

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def take_output(self):
        while select.select([self.ours], [], [], 0.02)[0]:
            output = os.read(self.ours, 65536)
            self.received += output
            self.stream.feed(output)

    def until(self, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            self.take_output()
            if done():
                return
            assert time.monotonic() < deadline, self.text

    def sees(self, *wanted):
        """Waits for any of these, and returns the first that is on the screen."""
        self.until(lambda: any(words in self.text for words in wanted))
        return next(words for words in wanted if words in self.text)

    def press(self, keys, *wanted):
        os.write(self.ours, keys.encode())
        return self.sees(*wanted) if wanted else None

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def is_restored(self):
        self.take_output()
        return termios.tcgetattr(self.theirs) == self.modes_at_first and not self.screen.cursor.hidden

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)
