"""Lists every record of a repository with Sickle, and prints how many there were."""

import sys

from sickle import Sickle

print(sum(1 for _ in Sickle(sys.argv[1]).ListRecords(metadataPrefix="dim")))
