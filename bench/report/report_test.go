package report_test

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/playhall/playhall/bench/measure"
	"github.com/playhall/playhall/bench/report"
)

// race has pairs whose median ratio, 2, is not the ratio of their medians, 3.
func race(name string) measure.Result {
	result := measure.Result{Setting: "On a desk.", Work: measure.Work{
		Name: name, Title: "Hare & tortoise",
		Contenders: []measure.Contender{{Name: "ours"}, {Name: "theirs"}},
		Metrics:    []measure.Metric{{Key: "cpu", Label: "CPU", Unit: "µs", Chart: true}},
		Targets: []measure.Target{
			{Metric: "cpu", Peer: "theirs", Less: 2.5},
			{Metric: "cpu", Peer: "theirs", Within: 1.3},
			{Metric: "cpu", AtLeast: 1500},
			{Metric: "cpu", AtMost: 1500},
			{Metric: "cpu", Peer: "theirs", More: 0.4},
			{Metric: "cpu", Peer: measure.Earlier, Less: 2},
		},
	}}
	for _, pair := range [][2]float64{{1000, 6000}, {2000, 3000}, {4000, 8000}} {
		result.Pairs = append(result.Pairs, map[string]measure.Figures{"ours": {"cpu": pair[0]}, "theirs": {"cpu": pair[1]}})
	}
	return result
}

const medians = `| Median of 3 | ours  | theirs |
| ----------- | ----- | ------ |
| CPU, µs     | 2,000 | 6,000  |
`

func TestARunPrintsTheMedianOfEachPairsRatio(t *testing.T) {
	const want = medians + `
| ours | Against | Median       | Range          | Target                    |
| ---- | ------- | ------------ | -------------- | ------------------------- |
| CPU  | theirs  | 2× less      | 1.5 to 6       | 2.5× less: **missed**     |
| CPU  | theirs  | 0.5× as much | 0.167 to 0.667 | within 1.3×: met          |
| CPU  |         | 2,000        | 1,000 to 4,000 | 1,500: met                |
| CPU  |         | 2,000        | 1,000 to 4,000 | at most 1,500: **missed** |
| CPU  | theirs  | 0.5× as much | 0.167 to 0.667 | 0.4× as much: met         |
`
	if got := report.Tables(race("a")); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAPageGetsTheMediansBetweenItsMarksAndKeepsTheRest(t *testing.T) {
	const other = "\n<!-- bench:a-scale -->\nkept\n<!-- /bench -->\n"
	const want = "<!-- bench:a -->\n" + medians + "<!-- /bench -->"

	got, err := report.Refresh(other+"<!-- bench:a -->\nstale\n<!-- /bench -->"+other, race("a"))
	if got != other+want+other {
		t.Errorf("got %s (%v)", got, err)
	}
	if _, err := report.Refresh(other, race("a")); err == nil {
		t.Error("a page without the work's marks passed for refreshed")
	}
}

func TestWorksThatWereNotRunKeepTheirFigures(t *testing.T) {
	fresh := race("b")
	fresh.Setting = "Today."
	var got []string
	for _, r := range report.Merge([]string{"a", "b", "c"}, []measure.Result{race("gone"), race("b"), race("a")}, fresh) {
		got = append(got, r.Name+" "+r.Setting)
	}
	if !slices.Equal(got, []string{"a On a desk.", "b Today."}) {
		t.Errorf("got %q", got)
	}
}

func TestBarsAreInProportion(t *testing.T) {
	var text strings.Builder
	var svg struct {
		Bars []struct {
			Width int `xml:"width,attr"`
		} `xml:"g>g>g>rect"`
	}
	report.Chart(&text, []measure.Result{race("a")})
	if err := xml.Unmarshal([]byte(text.String()), &svg); err != nil || len(svg.Bars) != 2 || svg.Bars[0].Width != svg.Bars[1].Width/3 {
		t.Errorf("got %+v (%v) from %s", svg, err, &text)
	}
}
