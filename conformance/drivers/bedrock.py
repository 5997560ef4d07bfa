"""What boto3 and LangChain's class need to reach the tap, and nothing else."""

from functools import cache
from typing import Any

import botocore.session
from botocore.config import Config


def connection(api_key: str) -> dict[str, Any]:
    """The tap checks no signature, but tells cases apart by the key's id."""
    return {"region_name": "us-east-1", "aws_access_key_id": api_key, "aws_secret_access_key": "made-up"}


@cache
def _session() -> Any:
    """A new one reads the service's model again, which takes ten times as long as a case."""
    return botocore.session.get_session()


def runtime_client(base_url: str, api_key: str, timeout: float) -> Any:
    config = Config(read_timeout=timeout, retries={"total_max_attempts": 1}, proxies={})
    return _session().create_client("bedrock-runtime", endpoint_url=base_url, config=config, **connection(api_key))
