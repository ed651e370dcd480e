// Command fitthreshold fits calibrate.Parameters, which all bots share, to the validation rows of labelled data sets.
// It validates the fit by leaving out one source of data at a time. Run it with make fit-threshold.
//
// Its argument is a directory with the files SOURCE/SET/train.csv and SOURCE/SET/validation.csv.
// Sets that are derived from the same data must have the same SOURCE.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"github.com/scopegate/scopegate/internal/onnxruntime"
	"github.com/scopegate/scopegate/models/internal/calibrate"
)

func main() {
	runtimePath := flag.String("onnxruntime", "bin/libonnxruntime.so", "the path of the ONNX Runtime library")
	encoderName := flag.String("encoder", "", "the encoder's name; if empty, the default encoder is used")
	outputPath := flag.String("o", "", "the parameters file to write; if empty, the results are only printed")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: fitthreshold [FLAGS] DIRECTORY")
	}
	if err := runCommand(flag.Arg(0), *runtimePath, *encoderName, *outputPath); err != nil {
		log.Fatal(err)
	}
}

// runCommand prints the validation results, and writes the parameters fitted to all sources to outputPath, unless that is empty.
func runCommand(directory, runtimePath, encoderName, outputPath string) error {
	if err := onnxruntime.LoadLibrary(runtimePath); err != nil {
		return err
	}
	sources, err := loadSources(context.Background(), directory, encoderName)
	if err != nil {
		return err
	}
	printValidation(sources)
	content, err := json.MarshalIndent(fitParameters(sources), "", "  ")
	if err != nil {
		return err
	}
	fmt.Printf("\nFitted to all sources: %s\n", content)
	if outputPath == "" {
		return nil
	}
	return os.WriteFile(outputPath, append(content, '\n'), 0o644)
}

// printValidation prints the mean F1 gap of each source with the built-in parameters, and with those fitted to the other sources.
func printValidation(sources []*source) {
	fmt.Printf("F1 below the best threshold's\n%-20s%6s%10s%10s  %s\n", "Source", "Sets", "Built in", "Left out", "Fitted to the others")
	for index, leftOut := range sources {
		parameters := fitParameters(slices.Delete(slices.Clone(sources), index, index+1))
		fmt.Printf("%-20s%6d%10.4f%10.4f  %v\n", leftOut.name, len(leftOut.bots),
			leftOut.computeMeanGap(calibrate.GetParameters()), leftOut.computeMeanGap(parameters), parameters)
	}
}
