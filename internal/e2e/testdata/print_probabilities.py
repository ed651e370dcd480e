"""Prints, as JSON, the probability of each label for the text in argv[2], from the classifier directory in argv[1]."""

import json
import sys

from transformers import pipeline

model_directory, text = sys.argv[1:]
scores = pipeline("text-classification", model_directory, device="cpu")(text, top_k=None)
print(json.dumps({score["label"]: score["score"] for score in scores}))
