"""Clients that keep asking, never retry, and check every answer."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

from harness.program import wait_until
from harness.server import route

CLIENTS = 16


class Load:
    """Runs for the length of a `with` block, which fails if any request did.

    A case is a game, the body of a solve and its answer.
    """

    def __init__(self, connect, cases):
        self.connect = connect
        self.cases = cases
        self.answered = [0] * CLIENTS
        self.is_over = threading.Event()

    def __enter__(self):
        self.threads = ThreadPoolExecutor(CLIENTS)
        self.clients = [self.threads.submit(self.ask, number) for number in range(CLIENTS)]
        return self

    def __exit__(self, *_):
        self.is_over.set()
        self.threads.shutdown()
        for client in self.clients:
            client.result()

    def ask(self, number):
        chance = random.Random(number)
        with self.connect() as connection:
            while not self.is_over.is_set():
                game, body, answer = chance.choice(self.cases)
                assert connection.request("POST", route(game, "solve"), body).answer == answer
                self.answered[number] += 1

    def wait_for_answers(self, count):
        goal = sum(self.answered) + count
        wait_until(lambda: sum(self.answered) >= goal or any(each.done() for each in self.clients))
