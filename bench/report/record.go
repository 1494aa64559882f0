package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"

	"github.com/playhall/playhall/bench/measure"
)

// Load reads what Save wrote. A missing file holds no results.
func Load(path string) (results []measure.Result, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if err := json.Unmarshal(data, &results); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return results, nil
}

// Save writes every trial's figures as JSON.
func Save(path string, results []measure.Result) error {
	data, err := json.MarshalIndent(results, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(data, '\n'), 0o644)
}

// Merge gives the latest result for each of the named works that has one.
func Merge(names []string, old []measure.Result, fresh measure.Result) (merged []measure.Result) {
	all := append([]measure.Result{fresh}, old...)
	for _, name := range names {
		if i := slices.IndexFunc(all, func(r measure.Result) bool { return r.Name == name }); i >= 0 {
			merged = append(merged, all[i])
		}
	}
	return merged
}

// Refresh puts a result's medians between its marks in a page of Markdown.
func Refresh(page string, result measure.Result) (string, error) {
	begin, end := "<!-- bench:"+result.Name+" -->", "<!-- /bench -->"
	place := regexp.MustCompile(regexp.QuoteMeta(begin) + "(?s:.*?)" + end)
	if !place.MatchString(page) {
		return "", fmt.Errorf("the page has no %s followed by %s", begin, end)
	}
	return place.ReplaceAllLiteralString(page, begin+"\n"+layOut(figures(result))+end), nil
}
