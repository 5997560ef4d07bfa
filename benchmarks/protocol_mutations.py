"""The mutation benchmark for Messages and Responses: `python -m benchmarks.protocol_mutations [GLOB]`"""

import sys
from collections import Counter
from fnmatch import fnmatchcase

from tests.protocols.mutations import ADAPTERS, excuse, text_mutants, value_mutants


def main(glob: str = "*") -> int:
    mutants = [
        mutant
        for protocol in ADAPTERS
        for mutant in (*value_mutants(protocol, "in"), *value_mutants(protocol, "out"), *text_mutants(protocol))
        if fnmatchcase(mutant.name, glob)
    ]
    survivors = {mutant.name: excuse(mutant.name) for mutant in mutants if not mutant.found_by()}
    print(f"{len(mutants) - len(survivors):5} of {len(mutants)} were found")
    for why, count in Counter(filter(None, survivors.values())).most_common():
        print(f"{count:5} survived: {why}")
    unexplained = [name for name, why in survivors.items() if not why]
    print(f"{len(unexplained):5} survived with no known reason", *unexplained, sep="\n      ")
    return bool(unexplained)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
