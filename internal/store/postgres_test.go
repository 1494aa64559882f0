package store

import (
	"strings"
	"sync"
	"testing"

	"github.com/playhall/playhall/internal/testkit/testdb"
)

func shared(t *testing.T, url string) opener {
	return func() (*Store, error) { return OpenPostgres(t.Context(), url, Shared) }
}

func TestNodesMayStartTogetherOnAnEmptyDatabase(t *testing.T) {
	t.Parallel()
	open := shared(t, testdb.New(t))
	var nodes sync.WaitGroup
	for range 3 {
		nodes.Go(func() {
			if s, err := open(); err != nil {
				t.Error(err)
			} else {
				s.Close()
			}
		})
	}
	nodes.Wait()
}

func TestNoErrorShowsThePassword(t *testing.T) {
	t.Parallel()
	good := testdb.New(t)
	urls := []string{
		strings.Replace(good, "/hall", "/absent", 1),
		strings.Replace(good, "playhall:", "stranger:", 1),
		strings.Replace(good, "disable", "nonsense", 1),
		strings.Replace(good, "postgres:", "mysql:", 1),
		"host=127.0.0.1 port=none password = " + testdb.Password,
	}
	for _, unescaped := range []string{"@", "/", "?", "#", "%", " ", "@127.0.0.1/"} {
		urls = append(urls, strings.Replace(good, testdb.Password, "1"+unescaped+testdb.Password, 1))
	}
	for _, url := range urls {
		if _, err := OpenPostgres(t.Context(), url, Alone); err == nil || strings.Contains(err.Error(), testdb.Password) {
			t.Errorf("%s gave %v", url, err)
		}
	}
}
