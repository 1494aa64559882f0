package datafolder

import (
	"testing"
)

func TestEverySystemsPathsMakeURLsWithNoHost(t *testing.T) {
	for path, want := range map[string]string{
		"/home/ann/hall.db":          "file:///home/ann/hall.db",
		"C:/Users/Ann Lee/hall.db":   "file:///C:/Users/Ann%20Lee/hall.db",
		"//server/share/hall.db":     "file:////server/share/hall.db",
		"/Users/я/100%?#now/hall.db": "file:///Users/%D1%8F/100%25%3F%23now/hall.db",
	} {
		if got := sqliteURL(path); got != want {
			t.Errorf("%s gave %s, want %s", path, got, want)
		}
	}
}
