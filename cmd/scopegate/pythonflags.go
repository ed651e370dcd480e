package main

import "github.com/scopegate/scopegate/internal/finetune"

type pythonFlags struct {
	Python string `group:"Advanced" help:"A Python interpreter that already has PyTorch and the other packages (default: install them in the user's cache)." placeholder:"FILE"`
}

// optimizerFlags are shared by the commands that run gradient descent.
type optimizerFlags struct {
	MaxSteps uint32 `group:"Advanced" help:"Maximum number of gradient descent steps, for a quick trial." placeholder:"N"`
	pythonFlags
}

func (f optimizerFlags) buildOptimizerOptions() finetune.OptimizerOptions {
	return finetune.OptimizerOptions{Python: f.Python, MaxSteps: int(f.MaxSteps)}
}
