"""Gradient descent and GGUF export. The Go package finetune prepares and runs every job."""
