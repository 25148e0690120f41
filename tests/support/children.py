"""Finds the workers that this process has started."""

import psutil


def workers():
    running = (each for each in psutil.Process().children() if each.status() != psutil.STATUS_ZOMBIE)
    return [each for each in running if "worker_main" in each.cmdline()[-1]]
