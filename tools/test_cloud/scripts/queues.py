"""Wait until RabbitMQ takes a login, and then until a worker reads QUEUE.

Usage: queues.py PORT PASSWORD [QUEUE]
"""

import sys
import time

import amqp

port, password, *wanted = sys.argv[1:]
deadline = time.monotonic() + 900
while time.monotonic() < deadline:
    try:
        with amqp.Connection(f"127.0.0.1:{port}", "cloud", password) as connection:
            if (
                not wanted
                or connection.channel().queue_declare(wanted[0], passive=True).consumer_count
            ):
                sys.exit(0)
    except (OSError, amqp.exceptions.AMQPError):
        pass
    time.sleep(0.5)
sys.exit("timed out")
