package names

import (
	"strings"
	"testing"
)

func TestLookAlikesAreAlike(t *testing.T) {
	for name, fakes := range map[string][]string{
		"Bob": {
			"bob", "BOB", "B0b", "Вob", "Bоb", "Βοb", "Ｂｏｂ", "𝐁𝐨𝐛", "B ob", "Bọb",
			"Bo\u200db", "Bob\u2060", "Bob\u3164", "Bob\u2800", "B\u00adob", "Bob\ufe0f", "Bob\U000e0041", "Bo\u034fb",
		},
		"José":  {"Jose\u0301", "José\u0301\u0301", "JOSÉ", "Јоѕé"},
		"Алёна": {"алёна", "АЛЁНА", "Aлëнa", "Алена"},
		"Вера":  {"Bepa", "вера", "ВЕРА"},
		"Ivan":  {"lvan", "ivan", "Іvаn", "Iνan", "1van"},
		"Mark":  {"Маrк", "MARK", "rnark"},
		"किरण":  {"कि\u093fरण"},
	} {
		for _, fake := range fakes {
			if !Alike(name, fake) || !Alike(fake, name) {
				t.Errorf("%+q passes for %q unnoticed", fake, name)
			}
		}
	}
}

func TestDifferentNamesAreNot(t *testing.T) {
	all := strings.Fields("Bob Rob Bobb Bob2 Боб José Алёна Алина Anna Ana Lily Lila 李 季 かき がき किरण करण 🦊 🐺")
	for i, a := range all {
		for _, b := range all[:i] {
			if Alike(a, b) {
				t.Errorf("%q is taken for %q", a, b)
			}
		}
	}
}

func TestANameIsNumberedUntilItIsDistinct(t *testing.T) {
	long := strings.Repeat("ё", 32)
	others := []string{"Bob", "bob 2", long}
	for name, want := range map[string]string{"Ann": "Ann", "Вob": "Вob 3", long: strings.Repeat("ё", 30) + " 2"} {
		if got := Distinct(name, others); got != want {
			t.Errorf("%q became %q, want %q", name, got, want)
		}
	}
}
