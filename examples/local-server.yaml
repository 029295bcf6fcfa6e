# A vision model on your own vLLM or Ollama server, with pictures from diffusers. Nothing leaves your machines.
#
#   pip install ".[local]"
#   vllm serve Qwen/Qwen3-VL-8B-Instruct --max-model-len 32768 --gpu-memory-utilization 0.5
#   casewright init ws
#   cat examples/local-server.yaml >> ws/casewright.yaml
#   casewright build ws --source generated --source sim
models:
  planner:
    model: Qwen/Qwen3-VL-8B-Instruct
    base_url: http://localhost:8000/v1
    local: true                   # your word that it may see media marked local_only
    max_tokens: 1000
    concurrency: 16
    options: {temperature: 0.7}
  # For Ollama, in place of the above. Give it a context of 32,768 tokens, for the frames of a clip.
  # planner:
  #   model: qwen3-vl:8b
  #   base_url: http://localhost:11434/v1
  #   local: true
  #   max_tokens: 2000
  #   concurrency: 2
  image: &klein                   # leave out `image` and `edit` to plan only the library's pictures and clips
    backend: diffusers
    model: black-forest-labs/FLUX.2-klein-4B
    options: {width: 1280, height: 720, num_inference_steps: 4, guidance_scale: 1.0}
  edit: *klein                    # the same weights, loaded once
