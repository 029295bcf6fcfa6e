# Every medium from one large GPU. With `sound`, or recordings in the library, this serves all five suites.
#
#   pip install ".[local,speech]" "transformers[serving]" torchvision   # Qwen3-VL's processor needs torchvision
#   transformers serve Qwen/Qwen3-VL-8B-Instruct                        # in a terminal of its own
#   casewright init ws
#   cat examples/one-gpu.yaml >> ws/casewright.yaml
#   casewright fetch ws
#   casewright build ws --source generated --source sim
#
# Read each model's card: its licence may govern what you publish.
models:
  planner:
    model: Qwen/Qwen3-VL-8B-Instruct
    base_url: http://localhost:8000/v1
    local: true
    structured: false             # this server ignores a JSON schema; replies are checked here either way
    max_tokens: 1000
    concurrency: 4
  image: &klein
    backend: diffusers
    model: black-forest-labs/FLUX.2-klein-4B   # a Hub name, or a folder
    batch: 4
    offload: true                 # rests in main memory between calls, so that the models can share the GPU
    options: {width: 1280, height: 704, num_inference_steps: 4, guidance_scale: 1.0}
  edit: *klein                    # it must follow instructions; a plain image-to-image model does not
  video:
    backend: diffusers
    model: Wan-AI/Wan2.2-TI2V-5B-Diffusers     # its VAE is kept in float32
    pipeline: WanImageToVideoPipeline          # so that twins start from one frame
    offload: true
    fps: 24
    options: {width: 1280, height: 704, num_frames: 49, num_inference_steps: 50, guidance_scale: 5.0}
  speech:
    backend: piper                # runs on the CPU
    model: en_US-ljspeech-medium
  # Or from a server with OpenAI's speech route:
  # speech: {backend: openai, model: NAME, base_url: "http://localhost:8880/v1", local: true, options: {voice: NAME}}
  #
  # No sound-effect model with a permissive licence is known to us, so choose one. This one's is capped by revenue.
  # sound: {backend: diffusers, model: stabilityai/stable-audio-open-1.0, options: {num_inference_steps: 100}}
