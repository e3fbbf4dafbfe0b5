"""Real sentence-transformers models, with a dozen words and random weights."""

import json

import torch
import transformers
from sentence_transformers import SentenceTransformer
from sentence_transformers.sentence_transformer import modules

KINDS = ("mean", "first-token-dense", "prompted", "distilbert", "gte", "static")
WORDS = "[PAD] [UNK] [CLS] [SEP] [MASK] owls hunt mice the fox sleeps in rain query : a of to and"


def tiny_model(folder, kind):
    torch.manual_seed(0)
    vocabulary = {word: number for number, word in enumerate(WORDS.split())}
    tokenizer = transformers.BertTokenizer(vocab=vocabulary, model_max_length=40)
    if kind == "static":
        SentenceTransformer(modules=[modules.StaticEmbedding(tokenizer, embedding_dim=6)]).save(
            str(folder), create_model_card=False
        )
        return folder
    shape = {
        "vocab_size": len(vocabulary),
        "hidden_size": 16,
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "initializer_range": 0.3,
    }
    if kind == "distilbert":
        network = transformers.DistilBertModel(
            transformers.DistilBertConfig(hidden_dim=24, **shape)
        )
    elif kind == "gte":
        network = transformers.GteModel(transformers.GteConfig(intermediate_size=24, **shape))
    else:
        network = transformers.BertModel(transformers.BertConfig(intermediate_size=24, **shape))
    for part in (network, tokenizer):
        part.save_pretrained(folder)
    dense = kind == "first-token-dense"
    pooling = modules.Pooling(
        16, "cls" if dense or kind == "gte" else "mean", include_prompt=kind != "prompted"
    )
    after = [modules.Dense(16, 5), modules.Normalize()] if dense else []
    prompts = (
        {"prompts": {"query": "query: "}, "default_prompt_name": "query"}
        if kind == "prompted"
        else {}
    )
    model = SentenceTransformer(
        modules=[modules.Transformer(str(folder)), pooling, *after], **prompts
    )
    model.save(str(folder), create_model_card=False)
    # The tokeniser says 40 tokens, and the sentence config 12.
    config = folder / "sentence_bert_config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | {"max_seq_length": 12}))
    return folder


def tiny_classifier(folder, architecture):
    """Saved in `folder`, with the labels of an inference model."""
    torch.manual_seed(0)
    vocabulary = {word: number for number, word in enumerate(WORDS.split())}
    transformers.BertTokenizer(vocab=vocabulary, model_max_length=40).save_pretrained(folder)
    config = getattr(transformers, f"{architecture}Config")(
        vocab_size=len(vocabulary),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=24,
        initializer_range=0.2,
        pad_token_id=0,
        id2label=dict(enumerate(["contradiction", "entailment", "neutral"])),
    )
    network = getattr(transformers, f"{architecture}ForSequenceClassification")(config).eval()
    network.save_pretrained(folder)
    return network
