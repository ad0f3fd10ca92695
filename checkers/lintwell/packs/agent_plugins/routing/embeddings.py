"""Compares texts by meaning, with all-MiniLM-L6-v2 on ONNX. It needs the `semantic` extra."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lintwell.core.model.errors import LintwellError
from lintwell.core.project.cache import Cache
from lintwell.core.project.cache_folder import short_hash
from lintwell.core.project.installation import install_command, installation

_MODEL_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_TOKENIZER_FILE, _ONNX_FILE = "tokenizer.json", "onnx/model.onnx"
_MAX_TOKENS = 256


def download_model() -> Path:
    """Download the model and return its folder. Nothing else in lintwell uses the network."""
    try:
        return _fetch_model(offline=False)
    except LintwellError:
        raise
    except Exception as error:  # The hub's client lets its HTTP library's errors through.
        raise LintwellError(f"cannot download {_MODEL_REPOSITORY}: {error}") from error


def why_unavailable() -> str | None:
    try:
        _require_modules("huggingface_hub", "onnxruntime", "tokenizers")
    except LintwellError as error:
        return str(error)
    return None


def has_model() -> bool:
    try:
        return _fetch_model(offline=True).is_dir()
    except OSError:
        return False


class Embeddings:
    def __init__(self, folder: Path | None, cache: Cache | None) -> None:
        _require_modules("onnxruntime", "tokenizers")
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        try:
            folder = folder or _fetch_model(offline=True)
        except OSError as error:
            message = "there is no model yet; run `lintwell route --download-model`"
            raise LintwellError(message) from error
        model = next(folder.glob("model.onnx"), folder / _ONNX_FILE)
        try:
            tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER_FILE))
            onnxruntime.disable_telemetry_events()
            self._session = onnxruntime.InferenceSession(model, providers=["CPUExecutionProvider"])
        except Exception as error:  # Both libraries raise a bare Exception.
            message = f"{folder} must hold {_TOKENIZER_FILE} and {_ONNX_FILE}: {error}"
            raise LintwellError(message) from error
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=_MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._cache = cache
        self._model_id = f"{model.resolve()}:{model.stat().st_mtime_ns}"

    def cosines(self, prompt: str, texts: Sequence[str]) -> list[float]:
        prompt_vector = self._embed(prompt)
        return [float(prompt_vector @ self._cached_vector(text)) for text in texts]

    def _cached_vector(self, text: str) -> list[float]:
        def compute() -> list[float]:
            return [round(float(component), 5) for component in self._embed(text)]

        key = f"vector:{short_hash(self._model_id + text)}"
        return list(self._cache.get_or_compute(key, compute)) if self._cache else compute()

    def _embed(self, text: str) -> Any:
        import numpy

        tokens = self._tokenizer.encode(text.encode(errors="replace").decode())
        feeds = {
            "input_ids": tokens.ids,
            "attention_mask": tokens.attention_mask,
            "token_type_ids": tokens.type_ids,
        }
        inputs = {i.name: numpy.array([feeds[i.name]], "int64") for i in self._session.get_inputs()}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / numpy.linalg.norm(mean)


def _fetch_model(*, offline: bool) -> Path:
    _require_modules("huggingface_hub")
    from huggingface_hub import hf_hub_download

    tokenizer = hf_hub_download(_MODEL_REPOSITORY, _TOKENIZER_FILE, local_files_only=offline)
    hf_hub_download(_MODEL_REPOSITORY, _ONNX_FILE, local_files_only=offline)
    return Path(tokenizer).parent


def _require_modules(*modules: str) -> None:
    if not all(map(find_spec, modules)):
        command = install_command("semantic", installation())
        raise LintwellError(f"embeddings need the `semantic` extra: {command}")
