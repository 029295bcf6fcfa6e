"""Real diffusers pipelines with a few random weights. They run all of the code, and make noise."""

import diffusers as d
import torch
import transformers as t
from tokenizers import Tokenizer, models, pre_tokenizers

WORDS = (
    "<pad> <unk> the a left right dog cat cow pig hen frog crow gull sheep baby adult rooster go wait knock front back"
)


def _tokenizer():
    core = Tokenizer(models.WordLevel({word: index for index, word in enumerate(WORDS.split())}, "<unk>"))
    core.pre_tokenizer = pre_tokenizers.Whitespace()
    return t.PreTrainedTokenizerFast(tokenizer_object=core, pad_token="<pad>", unk_token="<unk>", model_max_length=16)


def _image():
    text = t.CLIPTextConfig(
        vocab_size=32, hidden_size=16, intermediate_size=16, num_hidden_layers=1, num_attention_heads=2,
        max_position_embeddings=16, bos_token_id=0, eos_token_id=1, pad_token_id=0,
    )  # fmt: skip
    unet = d.UNet2DConditionModel(
        sample_size=16, block_out_channels=(8, 16), layers_per_block=1, norm_num_groups=4, cross_attention_dim=16,
        down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"), up_block_types=("CrossAttnUpBlock2D", "UpBlock2D"),
    )  # fmt: skip
    vae = d.AutoencoderKL(
        block_out_channels=(8, 8), norm_num_groups=4,
        down_block_types=("DownEncoderBlock2D",) * 2, up_block_types=("UpDecoderBlock2D",) * 2,
    )  # fmt: skip
    scheduler = d.DDIMScheduler(steps_offset=1, clip_sample=False)
    return d.StableDiffusionPipeline(
        vae, t.CLIPTextModel(text), _tokenizer(), unet, scheduler, None, None, requires_safety_checker=False
    )


def _sound():
    text = t.T5Config(vocab_size=32, d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2)
    vae = d.AutoencoderOobleck(
        encoder_hidden_size=12, downsampling_ratios=[8, 10], channel_multiples=[1, 2], decoder_channels=4,
        decoder_input_channels=6, audio_channels=2, sampling_rate=8000,
    )  # fmt: skip
    transformer = d.StableAudioDiTModel(
        sample_size=400, in_channels=6, num_layers=1, attention_head_dim=4, num_attention_heads=2,
        num_key_value_attention_heads=2, out_channels=6, cross_attention_dim=8, time_proj_dim=8,
        global_states_input_dim=32, cross_attention_input_dim=16,
    )  # fmt: skip
    projection = d.StableAudioProjectionModel(text_encoder_dim=16, conditioning_dim=16, min_value=0, max_value=32)
    return d.StableAudioPipeline(
        vae, t.T5EncoderModel(text), projection, _tokenizer(), transformer, d.EDMDPMSolverMultistepScheduler()
    )


def _video(channels):
    text = t.UMT5Config(vocab_size=32, d_model=16, d_kv=8, d_ff=16, num_layers=1, num_heads=2)
    return {
        "tokenizer": _tokenizer(),
        "text_encoder": t.UMT5EncoderModel(text),
        "vae": d.AutoencoderKLWan(base_dim=4, dim_mult=[1, 1, 1, 1], num_res_blocks=1),
        "scheduler": d.FlowMatchEulerDiscreteScheduler(),
        "transformer": d.WanTransformer3DModel(
            num_attention_heads=2, attention_head_dim=12, in_channels=channels, text_dim=16, freq_dim=16, ffn_dim=16,
            num_layers=1, rope_max_seq_len=32,
        ),
    }  # fmt: skip


def save_all(folder):
    """The settings of each role, for casewright.yaml."""
    torch.manual_seed(0)
    clip = {"height": 32, "width": 32, "num_frames": 9, "max_sequence_length": 16}
    made = {
        "image": (_image(), {}),
        "sound": (_sound(), {}),
        "video": (d.WanImageToVideoPipeline(**_video(36)), clip),
        "text_to_video": (d.WanPipeline(**_video(16)), clip),
    }
    for name, (pipeline, _) in made.items():
        pipeline.save_pretrained(folder / name)
    return {
        name: {"backend": "diffusers", "model": str(folder / name), "options": {"num_inference_steps": 2, **options}}
        for name, (_, options) in made.items()
    }
