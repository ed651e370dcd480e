package finetune

// OptimizerOptions are the settings of gradient descent that all training jobs share.
type OptimizerOptions struct {
	// Python is the interpreter to run. If it is empty, InstallEnvironment creates a virtual environment.
	Python string
	// MaxSteps limits the number of optimizer steps of each job. 0 means no limit.
	MaxSteps int
}

// LimitSteps returns the first options.MaxSteps batches, or all batches if there is no limit. Each batch is one optimizer step.
func LimitSteps[Batch any](options OptimizerOptions, batches []Batch) []Batch {
	if options.MaxSteps > 0 {
		return batches[:min(len(batches), options.MaxSteps)]
	}
	return batches
}
