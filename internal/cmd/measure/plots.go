package main

import (
	"fmt"
	"image/color"

	"github.com/stretchr/testify/require"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	plotWidth  = 7 * vg.Inch
	plotHeight = 4 * vg.Inch
	// paperF1 is the mean F1 on HINT3 that the UDRIL paper reports with a fine-tuned Llama 3.1 8B.
	paperF1 = 0.761
)

// These colors are from the Okabe-Ito palette, which is distinguishable with color vision deficiency.
var (
	vermilion = color.RGBA{R: 0xd5, G: 0x5e, B: 0x00, A: 0xff}
	orange    = color.RGBA{R: 0xe6, G: 0x9f, B: 0x00, A: 0xff}
	blue      = color.RGBA{R: 0x00, G: 0x72, B: 0xb2, A: 0xff}
)

type costPoint struct {
	name   string
	timeMS float64
	f1     estimate
}

// saveCostPlot writes a scatter plot of F1 against the time per message, with paperF1 as a horizontal line.
func saveCostPlot(r *runContext, points []costPoint, path string) {
	var series struct {
		plotter.XYs
		plotter.YErrors
	}
	var names []string
	for _, point := range points {
		errorBar := struct{ Low, High float64 }{Low: point.f1.value - point.f1.low, High: point.f1.high - point.f1.value}
		series.XYs = append(series.XYs, plotter.XY{X: point.timeMS, Y: point.f1.value})
		series.YErrors = append(series.YErrors, errorBar)
		names = append(names, point.name)
	}
	markers, err := plotter.NewScatter(series)
	require.NoError(r, err)
	markers.GlyphStyle = draw.GlyphStyle{Shape: draw.CircleGlyph{}, Radius: 4, Color: blue}
	errorBars, err := plotter.NewYErrorBars(series)
	require.NoError(r, err)
	labels, err := plotter.NewLabels(plotter.XYLabels{XYs: series.XYs, Labels: names})
	require.NoError(r, err)
	labels.Offset = vg.Point{X: 7, Y: -3}
	paperLine := plotter.NewFunction(func(float64) float64 { return paperF1 })
	paperLine.Dashes = []vg.Length{4, 4}
	paperLine.Color = vermilion

	chart := plot.New()
	chart.Title.Text = "HINT3 with no LLM, with 95% intervals"
	chart.X.Label.Text = "Milliseconds per message on one core"
	chart.Y.Label.Text = "Mean weighted F1"
	chart.Add(paperLine, errorBars, markers, labels)
	chart.Legend.Add(fmt.Sprintf("published: UDRIL with an 8B LLM, %.3f", paperF1), paperLine)
	chart.X.Min = 0
	chart.X.Max *= 1.15
	chart.Y.Min -= 0.02
	chart.Y.Max += 0.01
	require.NoError(r, chart.Save(plotWidth, plotHeight, path))
}

// routedSeries is the fraction of one kind of message that is sent to the LLM, for each of routingPresets.
type routedSeries struct {
	name      string
	color     color.Color
	fractions []float64
}

// saveRoutedPlot writes a grouped bar chart of three series.
func saveRoutedPlot(r *runContext, allSeries []routedSeries, path string) {
	const barWidth = 26
	chart := plot.New()
	chart.Title.Text = "Messages sent to the LLM, mean of the bots"
	chart.X.Label.Text = "Routing"
	chart.Y.Label.Text = "Fraction of the group"
	for i, series := range allSeries {
		bars, err := plotter.NewBarChart(plotter.Values(series.fractions), barWidth)
		require.NoError(r, err)
		bars.Color = series.color
		bars.Offset = vg.Length(barWidth * (i - 1))
		bars.LineStyle.Width = 0
		chart.Add(bars)
		chart.Legend.Add(series.name, bars)
	}
	chart.NominalX(routingPresets...)
	chart.X.Min = -0.5
	chart.X.Max = float64(len(routingPresets)) - 0.5
	chart.Y.Max = 1.2 // The legend occupies the range above 1.
	chart.Legend.Top = true
	chart.Legend.Left = true
	chart.Y.Tick.Marker = plot.ConstantTicks{
		{Value: 0, Label: "0"}, {Value: 0.25, Label: "25%"}, {Value: 0.5, Label: "50%"}, {Value: 0.75, Label: "75%"}, {Value: 1, Label: "100%"},
	}
	require.NoError(r, chart.Save(plotWidth, plotHeight, path))
}
