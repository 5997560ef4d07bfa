"""Where the checks on Converse's own JSON register."""

from conformance.protocols.converse.response import ConverseResponse
from conformance.rules import SHARED_RULES
from conformance.rules.contexts import ResponseContext
from conformance.rules.registry import RuleBook

CONVERSE_RULES = RuleBook[ConverseResponse](SHARED_RULES)
ConverseContext = ResponseContext[ConverseResponse]
