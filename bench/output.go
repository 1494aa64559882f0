package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/playhall/playhall/bench/measure"
	"github.com/playhall/playhall/bench/report"
)

// Paths are from bench/.
const (
	outFolder        = "out"
	publishedResults = "results.json"
	publishedChart   = "../docs/images/performance.svg"
	publishedPage    = "../docs/performance.md"
)

// withTables are the works with peers, whose tables the page shows. It quotes the others from the results.
var withTables = []string{"arena", "cards"}

func writeOut(results []measure.Result) error {
	if err := os.MkdirAll(outFolder, 0o755); err != nil {
		return err
	}
	return write(results, filepath.Join(outFolder, "results.json"), filepath.Join(outFolder, "chart.svg"))
}

func write(results []measure.Result, jsonPath, chartPath string) error {
	var chart bytes.Buffer
	if err := report.Chart(&chart, results); err != nil {
		return err
	}
	return errors.Join(report.Save(jsonPath, results), os.WriteFile(chartPath, chart.Bytes(), 0o644))
}

// publish puts a result in the docs. Other works keep their figures.
func publish(fresh measure.Result) error {
	old, err := report.Load(publishedResults)
	if err != nil {
		return err
	}
	results := report.Merge(namesOf(works()), old, fresh)
	data, err := os.ReadFile(publishedPage)
	if err != nil {
		return err
	}
	page := string(data)
	for _, result := range results {
		if !slices.Contains(withTables, result.Name) {
			continue
		}
		if page, err = report.Refresh(page, result); err != nil {
			return fmt.Errorf("%s: %w", publishedPage, err)
		}
	}
	return errors.Join(write(results, publishedResults, publishedChart), os.WriteFile(publishedPage, []byte(page), 0o644))
}
