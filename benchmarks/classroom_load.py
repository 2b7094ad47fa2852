"""A class on loopback: the real server, the teacher in Chromium, and a socket for each learner's phone.

An answer is timed from its sending to the acknowledgement, which comes after it is on the disk. Linux only.
"""

import argparse
import os
import random
import re
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from threading import Barrier

import numpy as np
from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from quizzes.store.history import history
from tests import postgresql
from tests.phone import PATIENCE, Phone
from tests.server import serving

PERIOD = 3
# The rest of a live round is the teacher's, to reveal the answer and move on.
ANSWERING = 2
TIMES = defaultdict(list)


def wait_until(moment):
    time.sleep(max(0, moment - time.perf_counter()))


def answer(phone, row):
    """Any valid answer to the question on show."""
    html = phone.screen["html"]
    figures = re.findall(r'pickable" data-key="([^"]+)"', html)
    response = random.choice(figures or ([str(random.randrange(99))] if 'id="typed"' in html else list("0123")))
    sent = time.perf_counter()
    screen = phone.send(response)
    TIMES[row].append(time.perf_counter() - sent)
    assert screen["response"] is not None and "alert" not in screen["status"], screen["status"]


def open_room(teacher, view, size):
    """On invented cases, so that an assignment writes every question afresh for every learner."""
    teacher.get_by_role("radio", name="Questions").click()
    teacher.get_by_role("radio", name=view).click()
    if (fill := teacher.get_by_role("button", name="Fill the basket")).is_visible():
        teacher.get_by_text("What to ask").click()
        teacher.get_by_role("button", name="Invented cases").click()
        teacher.get_by_label("Questions", exact=True).fill(str(size))
        fill.click()
    teacher.get_by_role("button", name="Open the room").click()
    return teacher.locator(".invitation .code").inner_text()


def pace(teacher, step, arrivals, row):
    """Presses the teacher's button, and times its effect on the last of the phones."""
    (button := teacher.locator(f".st-key-pace_{step} button")).wait_for()
    pressed = time.perf_counter()
    button.dispatch_event("click")
    return lambda: TIMES[row].append(max(each.result() for each in arrivals) - pressed)


def live_round(pool, teacher, phones, place, together):
    started, gate = time.perf_counter(), Barrier(len(phones))

    def take_part(phone):
        phone.wait_for(f"open {place}")
        arrived = time.perf_counter()
        if together:
            gate.wait(PATIENCE)
        else:
            wait_until(max(arrived, started + random.uniform(0, ANSWERING)))
        answer(phone, "Live: answer, all at once" if together else "Live: answer, every 3 s")
        return arrived

    def see_reveal(phone):
        phone.wait_for(f"marked {place}")
        return time.perf_counter()

    pace(teacher, 2 * place, [pool.submit(take_part, each) for each in phones], "Live: question on every phone")()
    pace(teacher, 2 * place + 1, [pool.submit(see_reveal, each) for each in phones], "Live: reveal on every phone")()
    wait_until(started + PERIOD)


def work_through(phone, rounds, bursts, started, gate):
    def go_on(row):
        sent = time.perf_counter()
        phone.send(None)
        TIMES[row].append(time.perf_counter() - sent)

    offset = random.uniform(0, PERIOD)
    for place in range(rounds):
        wait_until(started + offset + PERIOD * place)
        answer(phone, "Assignment: answer, every 3 s")
        time.sleep(PERIOD / 2)
        go_on("Assignment: own next question, every 3 s")
    for _ in range(bursts):
        gate.wait(PATIENCE)
        answer(phone, "Assignment: answer, all at once")
        gate.wait(PATIENCE)
        go_on("Assignment: own next question, all at once")


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def run(server, teacher, learners, rounds, bursts):
    phones, size, pid = [Phone(server.address, "ko") for _ in range(learners)], rounds + bursts, server.process.pid

    def join(code):
        list(pool.map(lambda number: phones[number].join(code, f"학생 {number}"), range(learners)))
        expect(teacher.locator(".headcount")).to_contain_text(f"Joined {learners}", timeout=PATIENCE * 1000)
        return cpu_seconds(pid)

    def report_cpu(mode, before):
        print(f"{mode}: {1000 * (cpu_seconds(pid) - before) / learners / size:.1f} ms of server CPU per answer, in all")

    with ThreadPoolExecutor(learners) as pool:
        before = join(open_room(teacher, "Live quiz", size))
        for place in range(size):
            live_round(pool, teacher, phones, place, together=place >= rounds)
        report_cpu("Live", before)
        teacher.get_by_role("button", name="All rooms").click()
        before, gate = join(open_room(teacher, "Assignment", size)), Barrier(learners)
        teacher.get_by_role("radio", name="By learner").click()
        started = time.perf_counter()
        list(pool.map(lambda phone: work_through(phone, rounds, bursts, started, gate), phones))
        report_cpu("Assignment", before)
        list(pool.map(Phone.close, phones))
    peak = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024
    # What a crash would leave.
    server.kill()
    os.environ["REGSTUDY_HOME"] = str(server.home)
    stored = sum(len(history(phone.learner)) for phone in phones)
    print(f"Answers: {2 * learners * size:,} sent, {stored:,} stored. Server's peak memory: {peak:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=20, help="questions answered every 3 s")
    parser.add_argument("--bursts", type=int, default=5, help="questions answered all at once")
    parser.add_argument("--postgresql", action="store_true", help="on a throwaway server with fsync on, not SQLite")
    options = parser.parse_args()
    with ExitStack() as stack:
        database = stack.enter_context(postgresql.running(durable=True)).url if options.postgresql else ""
        os.environ["REGSTUDY_DATABASE_URL"] = database
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # As for any class, it checks quotas and compresses what it sends.
        server = stack.enter_context(serving(folder, "--allow-host", "stats.example.org"))
        playwright = stack.enter_context(sync_playwright())
        teacher = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(locale="en-GB")
        teacher.set_default_timeout(PATIENCE * 1000)
        teacher.goto(f"{server.address}/classroom")
        run(server, teacher, options.learners, options.rounds, options.bursts)
    print("\n| Work | Times | Median, ms | p95, ms | Slowest, ms |\n|---|--:|--:|--:|--:|")
    for row, times in sorted(TIMES.items()):
        figures = " | ".join(f"{1000 * each:,.0f}" for each in np.percentile(times, [50, 95, 100]))
        print(f"| {row} | {len(times):,} | {figures} |")


if __name__ == "__main__":
    main()
