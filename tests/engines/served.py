"""What the tests of workers run in the child."""

import ctypes
import os
import sys
import time

from surtitle.api import SurtitleError


def obey(parent):
    """Sends its process id, then the result of each function that it is sent."""
    print("For nobody", flush=True)
    parent.send(os.getpid())
    while True:
        function, *arguments = parent.receive()
        parent.send(function(*arguments))


def without_a_gpu(parent, works):
    if parent.allows_gpu or not works:
        complain("The driver is too old")
        os._exit(3)
    parent.send(os.environ["CUDA_VISIBLE_DEVICES"])


def hang(parent):
    parent.send(os.getpid())
    time.sleep(600)


def complain(words):
    print(words, file=sys.stderr, flush=True)


def refuse(words):
    raise SurtitleError(words)


def crash():
    ctypes.memset(0, 0, 1) if sys.platform != "win32" else os.abort()


def modules():
    return set(sys.modules)
