"""How workers reach the process that owns the live models."""

from dataclasses import dataclass, field
from multiprocessing.connection import Client, Connection

from conformance.tap.guard import exempt

HOST = "127.0.0.1"


@dataclass(frozen=True)
class BrokerAddress:
    port: int
    password: bytes = field(repr=False)
    """Made up for one run. Any local user can reach the port, and whoever gets in can spend the key."""

    def connect(self) -> Connection:
        with exempt():
            return Client((HOST, self.port), authkey=self.password)
