"""LangChain's standard suites for chat models. They need an environment of their own: `tox run -e standard`."""

from functools import partial
from types import SimpleNamespace

import pytest

from conformance.adapters import ChatCompletionsAdapter, MessagesAdapter, ResponsesAdapter
from conformance.protocols.registry import PROTOCOLS
from conformance.providers import load_provider
from conformance.tap.server import Tap
from tests.adapters.standard.simulator import answer

unit_tests = pytest.importorskip("langchain_tests.unit_tests")
integration_tests = pytest.importorskip("langchain_tests.integration_tests")

pytestmark = [  # LangChain's own classes and its suite give these warnings
    pytest.mark.filterwarnings("ignore:Received a Pydantic BaseModel V1 schema"),
    pytest.mark.filterwarnings("ignore:Unrecognized structured output method 'json_mode'"),
    pytest.mark.filterwarnings("ignore:LANGCHAIN_TESTS_USER_AGENT"),
]


class TestUnit(unit_tests.ChatModelUnitTests):
    chat_model_class = ChatCompletionsAdapter

    @property
    def chat_model_params(self):
        return {"provider": "deepseek", "model": "m", "api_key": "made-up"}

    @property
    def init_from_env_params(self):
        return {"DEEPSEEK_API_KEY": "made-up"}, {"provider": "deepseek", "model": "m"}, {"openai_api_key": "made-up"}

    @pytest.mark.xfail(strict=True, reason="It loads only the classes on LangChain's own list. See test_keys.py.")
    def test_serdes(self, model):
        class AnySnapshot:
            def __eq__(self, other):
                return True

        super().test_serdes(model, lambda name: AnySnapshot())


class TestResponsesUnit(TestUnit):
    chat_model_class = ResponsesAdapter


class TestMessagesUnit(TestUnit):
    chat_model_class = MessagesAdapter

    @property
    def init_from_env_params(self):
        variables, settings, _ = super().init_from_env_params
        return variables, settings, {"anthropic_api_key": "made-up"}


class TestGeneric(integration_tests.ChatModelIntegrationTests):
    chat_model_class = ChatCompletionsAdapter
    provider, content_form = "generic", None
    model_override_value = "other"
    supports_json_mode = supports_image_inputs = supports_image_urls = supports_image_tool_message = True
    supports_audio_inputs = supports_pdf_inputs = supports_pdf_tool_message = supports_anthropic_inputs = True

    @pytest.fixture(scope="class", autouse=True)
    @classmethod
    def simulator(cls):
        tap = Tap(partial(answer, load_provider(cls.provider), PROTOCOLS[cls.chat_model_class.protocol]))
        cls.url = tap.url.removesuffix("/v1") if cls.chat_model_class is MessagesAdapter else tap.url
        yield
        tap.close()

    @pytest.fixture(autouse=True)
    def no_downloads(self, monkeypatch):
        """The suite fetches its sample image, PDF and audio."""
        monkeypatch.setattr("httpx.get", lambda *args, **kwargs: SimpleNamespace(content=b"sample"))

    @property
    def chat_model_params(self):
        form = {"output_version": self.content_form} if self.content_form else {}
        return {"provider": self.provider, "model": "m", "base_url": self.url, "api_key": "made-up", **form}


class TestStringContent(TestGeneric):
    content_form = "v0"


class TestDeepSeek(TestGeneric):
    provider = "deepseek"
    supports_image_inputs = supports_image_urls = supports_image_tool_message = False
    supports_audio_inputs = supports_pdf_inputs = supports_pdf_tool_message = supports_anthropic_inputs = False


class TestResponses(TestGeneric):
    chat_model_class = ResponsesAdapter
    supports_audio_inputs = False


class TestMessages(TestResponses):
    chat_model_class = MessagesAdapter
    supports_json_mode = False  # ChatAnthropic's `with_structured_output` has no such method
