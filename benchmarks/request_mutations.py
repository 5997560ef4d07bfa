"""Whether the rules notice each lost or changed value of a request: `python -m benchmarks.request_mutations`"""

import sys
from collections import Counter

from tests.rules.request_mutations import mutants


def main() -> int:
    survivors = [mutant for mutant in mutants() if mutant.survives]
    print(f"{len(survivors):5} of {len(mutants())} survived")
    for reason, count in Counter(filter(None, (each.reason for each in survivors))).most_common():
        print(f"{count:5} because {reason}")
    unexplained = [each.name for each in survivors if not each.reason]
    print(f"{len(unexplained):5} for no reason", *unexplained, sep="\n      ")
    return bool(unexplained)


if __name__ == "__main__":
    sys.exit(main())
