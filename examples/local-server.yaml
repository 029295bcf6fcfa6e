# A vision model on your own vLLM or Ollama server, with pictures from diffusers. Nothing leaves your machines.
#
# In a terminal and an environment of its own, since vLLM fixes its version of torch. Its half of the GPU must hold
# 17 GB of weights and the context, so this is for a card of 48 GB or more.
#
#   pip install "vllm>=0.11"
#   vllm serve Qwen/Qwen3-VL-8B-Instruct --host 127.0.0.1 --max-model-len 32768 --gpu-memory-utilization 0.5 --limit-mm-per-prompt.video 0
#
# Then:
#
#   pip install ".[local]"
#   casewright init ws
#   cat examples/local-server.yaml >> ws/casewright.yaml
#   casewright fetch ws
#   casewright build ws --source generated --source sim
models:
  planner:
    model: Qwen/Qwen3-VL-8B-Instruct
    base_url: http://localhost:8000/v1
    local: true                   # your word that it may see media marked local_only
    max_tokens: 1000
    concurrency: 16
    options: {temperature: 0.7}
  # For Ollama, in place of the above. The frames of a clip need more context than it gives on a small GPU:
  #
  #   OLLAMA_CONTEXT_LENGTH=32768 ollama serve
  #   ollama pull qwen3-vl:8b-instruct
  #
  # planner:
  #   model: qwen3-vl:8b-instruct # without -instruct it always thinks, and can use up max_tokens before it answers
  #   base_url: http://localhost:11434/v1
  #   local: true
  #   max_tokens: 2000
  #   concurrency: 2
  image: &klein                   # leave out `image` and `edit` to plan only the library's pictures and clips
    backend: diffusers
    model: black-forest-labs/FLUX.2-klein-4B
    options: {width: 1280, height: 720, num_inference_steps: 4, guidance_scale: 1.0}
  edit: *klein                    # the same weights, loaded once
