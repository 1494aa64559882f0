package practice

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/playhall/playhall/game"
	"github.com/playhall/playhall/games/evolution/internal/exercise"
	"github.com/playhall/playhall/games/evolution/internal/rules"
	"github.com/playhall/playhall/games/evolution/internal/scenario"
)

//go:embed library/*.yaml
var files embed.FS

// library is sorted by name. Names are hashes, so that order mixes decks and themes.
type library []*exercise.Exercise

// shipped reads the files when they are first needed. A test checks that all can be read.
var shipped = sync.OnceValue(func() (all library) {
	paths, _ := fs.Glob(files, "library/*")
	for _, path := range paths {
		some, err := readFile(path)
		if err != nil {
			panic(fmt.Sprintf("%s: %v", path, err))
		}
		all = append(all, some...)
	}
	slices.SortFunc(all, func(a, b *exercise.Exercise) int { return cmp.Compare(a.Name, b.Name) })
	return all
})

func readFile(path string) (all library, _ error) {
	text, err := files.ReadFile(path)
	if err != nil {
		return nil, err
	}
	scenarios, err := scenario.Parse(text)
	for _, sc := range scenarios {
		e, err := exercise.From(sc)
		if err != nil {
			return nil, err
		}
		all = append(all, e)
	}
	return all, err
}

func (l library) find(id string) (*exercise.Exercise, error) {
	i := slices.IndexFunc(l, func(e *exercise.Exercise) bool { return e.Name == id })
	if i < 0 {
		return nil, game.Refuse("no-such-exercise")
	}
	return l[i], nil
}

func (l library) daily(d day) *exercise.Exercise { return l[int(d)%len(l)] }

// deckOf names the expansion that an exercise is played with, or else the base deck.
func deckOf(e *exercise.Exercise) string {
	keys := e.Table.Options.Decks.Keys()
	return keys[len(keys)-1]
}

func (l library) decks() []string {
	return slices.DeleteFunc(rules.AllDecks.Keys(), func(key string) bool {
		return !slices.ContainsFunc(l, Filter{Deck: key}.admits)
	})
}

func (f Filter) admits(e *exercise.Exercise) bool {
	fits := func(want, got string) bool { return want == "" || want == got }
	return fits(f.Theme, e.Theme) && fits(f.Level, e.Level()) && fits(f.Deck, deckOf(e))
}

func overview(ctx context.Context, call game.Call, args OverviewArgs) (Overview, error) {
	r, err := load(ctx, call)
	if err != nil {
		return Overview{}, err
	}
	all, today := shipped(), dayOf(call.Now)
	daily := all.daily(today)
	o := Overview{
		Progress: r.progress(today), Daily: describe(daily, daily.Goal, true), DailyResult: r.resultOn(today),
		Decks: all.decks(), Themes: exercise.Themes(), Levels: exercise.Levels,
	}
	triedAt := map[string]int64{}
	for _, t := range r.Tries {
		triedAt[t.ID] = max(t.At, t.Again)
	}
	var offered library
	for _, e := range all {
		if !args.Filter.admits(e) {
			continue
		}
		o.Total++
		if triedAt[e.Name] != 0 {
			o.Tried++
		}
		offered = append(offered, e)
	}
	if len(offered) > 1 {
		offered = slices.DeleteFunc(offered, func(e *exercise.Exercise) bool { return e.Name == args.Skip })
	}
	if len(offered) > 0 {
		distance := func(e *exercise.Exercise) int { return max(e.Rating-o.Progress.Rating, o.Progress.Rating-e.Rating) }
		o.Next = slices.MinFunc(offered, func(a, b *exercise.Exercise) int {
			return cmp.Or(cmp.Compare(triedAt[a.Name], triedAt[b.Name]), cmp.Compare(distance(a), distance(b)))
		}).Name
	}
	return o, nil
}
