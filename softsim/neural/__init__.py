"""Runs encoders and cross-encoders: BERT and RoBERTa in ONNX Runtime, the rest in torch."""
