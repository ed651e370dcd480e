package main

import "github.com/scopegate/scopegate/internal/dataset"

// dataFlags are shared by the commands that read labelled messages.
type dataFlags struct {
	Data []string `arg:"" help:"${data_help}"`
	formatFlags
}

// formatFlags say how to read files of labelled messages.
type formatFlags struct {
	TextColumn   string   `help:"The column of messages, if it is not detected." placeholder:"NAME"`
	IntentColumn string   `help:"The column of intents, if it is not detected." placeholder:"NAME"`
	OosLabel     []string `help:"Another label that means out of scope." placeholder:"LABEL" sep:"none"`
	KeepIntent   []string `help:"A label such as None or fallback that is an intent, and does not mean out of scope or a denied topic." placeholder:"LABEL" sep:"none"`
	Language     string   `help:"The language to read from a multilingual export (default: the bot's default)." placeholder:"TAG"`
	Part         []string `help:"A sheet to read from a workbook, a list from a JSON file, or a split from a CLU project." placeholder:"NAME" sep:"none"`
}

func (f formatFlags) buildDatasetOptions() dataset.Options {
	return dataset.Options{
		TextColumn:       f.TextColumn,
		IntentColumn:     f.IntentColumn,
		OutOfScopeLabels: f.OosLabel,
		KeptIntents:      f.KeepIntent,
		Language:         f.Language,
		Parts:            f.Part,
	}
}

func (f dataFlags) readDataset() (*dataset.Set, error) {
	return dataset.Read(f.Data, f.buildDatasetOptions())
}
