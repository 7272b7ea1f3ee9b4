"""dbt imports every package named dbt_* before it parses a project. This one only makes that quicker.

dbt makes millions of objects that live until it exits, and Python's default thresholds spend part of every
small build looking at them.
"""

import atexit
import gc

gc.freeze()
gc.set_threshold(2_000_000)
atexit.register(gc.freeze)
