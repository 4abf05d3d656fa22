"""Python runs this in each process of a test's user. Hermes's imports make many objects, little garbage."""

import gc

gc.set_threshold(100_000, 50, 100)
