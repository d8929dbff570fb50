"""Prints, as JSON, the seconds and the peak resident megabytes of a command.

usage: time_command.py FILE_FOR_ITS_OUTPUT COMMAND...
"""
import json
import resource
import subprocess
import sys
import time

with open(sys.argv[1], "wb") as output:
    start = time.perf_counter()
    subprocess.run(sys.argv[2:], stdout=output, check=True)
    seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps({"seconds": seconds, "megabytes": peak / (2**20 if sys.platform == "darwin" else 2**10)}))
