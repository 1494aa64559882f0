// Package jsonltest reads the gzipped files of JSON lines in which tests keep many cases.
package jsonltest

import (
	"compress/gzip"
	"encoding/json"
	"iter"
	"os"
	"testing"
)

// Lines decodes each line of a file in turn. It fails the test if one cannot be read.
func Lines[T any](t testing.TB, path string) iter.Seq[T] {
	return func(yield func(T) bool) {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		unpacked, err := gzip.NewReader(file)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for decoder := json.NewDecoder(unpacked); decoder.More(); {
			var line T
			if err := decoder.Decode(&line); err != nil {
				t.Fatalf("%s: %v", path, err)
			}
			if !yield(line) {
				return
			}
		}
	}
}
