"""A model backend that runs a transformers vision model in Casewright's own process.

models:
  judge:
    backend: transformers
    model: Qwen/Qwen3-VL-8B-Instruct
    max_tokens: 500
    options: {device_map: auto}   # for transformers.pipeline
"""

import json
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from casewright.plugins.backends import BACKENDS, CHAT_ROLES, CachedBackend, ChatRequest, Rejection


@BACKENDS.register("transformers")
class TransformersBackend(CachedBackend):
    roles = CHAT_ROLES
    is_local = True  # nothing leaves this machine, so the model may see local_only media
    version = "1"  # change it when a change here changes the answers

    def problems(self) -> list[str]:
        return [] if find_spec("transformers") else ["needs transformers. Run pip install transformers."]

    @cached_property
    def pipeline(self) -> Any:
        """The model. It loads at the first request that the cache cannot answer."""
        import transformers

        return transformers.pipeline("image-text-to-text", model=self.settings.model, **self.settings.options)

    def chat(self, request: ChatRequest) -> str:
        messages = [{"role": each["role"], "content": _parts(each["content"])} for each in request.messages]
        if request.schema:
            messages[0]["content"] += _parts(f"Reply with JSON that fits this schema: {json.dumps(request.schema)}")
        greedy = {"max_new_tokens": self.settings.token_limit or 1000, "do_sample": False}
        [output] = self.pipeline(text=messages, return_full_text=False, generate_kwargs=greedy)
        return str(output["generated_text"])


def _parts(content: str | list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Convert a message's content from OpenAI's format to that of transformers."""
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    if any(part["type"] == "input_audio" for part in content):
        raise Rejection("no_answer", "this model cannot hear sounds")
    return [{"type": "image", "url": part["image_url"]["url"]} if "image_url" in part else part for part in content]
