"""For the benchmark `quick_first`. As a script, it times the main model of whichever checkout is on its path.

It reads a clip's number from each line of stdin, and prints the seconds.
"""

import sys
from contextlib import closing

from tests.benchmarks.captions import captioning, clips
from tests.benchmarks.workload import Workload, slide_segments


def seconds_to_the_first_word(service, data, number):
    """Each clip has a session of its own, so that none starts with partial captions given up."""
    speech = clips(data, "en")
    service.forget().result()
    with captioning(service) as stage:
        events = stage.play_clip(speech[number % len(speech)][0])
    start = next(each.start for _, each in events if each.final)
    return next(at for at, each in events if each.translation.text) - start


if __name__ == "__main__":
    work = Workload(sys.argv[1])
    with closing(work.start_service()) as service:
        service.translate(slide_segments(work.new_blocks(1)))
        for line in sys.stdin:
            print("seconds", seconds_to_the_first_word(service, sys.argv[1], int(line)), flush=True)
