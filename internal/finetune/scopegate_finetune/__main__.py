"""Runs one job: python -m scopegate_finetune JOB_NAME THREAD_COUNT.

The job's keyword arguments are read from stdin as a JSON object. One line is written to stdout for each completed step.
"""

import json
import sys
from collections.abc import Callable

import torch
from transformers.utils import logging

from .adapter import train_adapter
from .classifier import train_classifier
from .export import export_model

JOBS: dict[str, Callable[..., None]] = {
    "classifier": train_classifier,
    "adapter": train_adapter,
    "export": export_model,
}

if __name__ == "__main__":
    job_name, thread_count = sys.argv[1:]
    logging.set_verbosity(logging.ERROR)
    torch.set_num_threads(int(thread_count))
    torch.manual_seed(1)
    try:
        arguments = json.load(sys.stdin.buffer)
        JOBS[job_name](**arguments)
    except (OSError, ValueError, torch.OutOfMemoryError) as error:
        sys.exit(str(error))
