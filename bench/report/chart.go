package report

import (
	_ "embed"
	"html/template"
	"io"
	"slices"

	"github.com/playhall/playhall/bench/measure"
)

// The chart has a band for each work, with a panel for each metric and a bar for
// each contender. These are its measures in pixels.
const (
	chartWidth  = 900
	margin      = 20
	namesWidth  = 205
	valueWidth  = 62
	headsHeight = 62
	rowHeight   = 26
	bandGap     = 18
)

//go:embed chart.svg.tmpl
var chartText string

var chartTemplate = template.Must(template.New("chart").Parse(chartText))

type chart struct {
	Width, Height, Margin int
	Bands                 []band
}

type band struct {
	Title  string
	Y      int
	Names  []row
	Panels []panel
}

type panel struct {
	Label, Unit string
	X           int
	Bars        []row
}

// row is a name or a bar. Length is in pixels.
type row struct {
	Text      string
	Y, Length int
	Ours      bool
}

// Chart draws the medians of the metrics that ask for it, as SVG.
func Chart(w io.Writer, results []measure.Result) error {
	c := chart{Width: chartWidth, Height: margin, Margin: margin}
	for _, result := range results {
		metrics := slices.DeleteFunc(slices.Clone(result.Metrics), func(m measure.Metric) bool { return !m.Chart })
		if len(metrics) == 0 {
			continue
		}
		b := band{Title: result.Title, Y: c.Height}
		for i, contender := range result.Contenders {
			b.Names = append(b.Names, row{Text: contender.Name, Y: rowTop(i), Ours: i == 0})
		}
		width := (chartWidth - 2*margin - namesWidth) / len(metrics)
		for i, metric := range metrics {
			b.Panels = append(b.Panels, panel{
				Label: metric.Label, Unit: metric.Unit, X: margin + namesWidth + i*width,
				Bars: bars(result, metric, width-valueWidth),
			})
		}
		c.Bands, c.Height = append(c.Bands, b), c.Height+rowTop(len(b.Names))+bandGap
	}
	return chartTemplate.Execute(w, c)
}

func rowTop(i int) int { return headsHeight + i*rowHeight }

// bars start at zero, and the longest takes all the room.
func bars(result measure.Result, metric measure.Metric, room int) (rows []row) {
	medians := make([]float64, len(result.Contenders))
	for i, contender := range result.Contenders {
		if values := result.Values(contender.Name, metric.Key); len(values) > 0 {
			medians[i] = measure.Median(values)
		}
	}
	for i, median := range medians {
		if median > 0 {
			length := max(1, int(median/slices.Max(medians)*float64(room)))
			rows = append(rows, row{Text: number(median), Y: rowTop(i), Length: length, Ours: i == 0})
		}
	}
	return rows
}
