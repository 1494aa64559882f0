package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func TestThisMachinesArchiveHoldsTheProductAndItsNotices(t *testing.T) {
	clone, dist := taggedClone(t), t.TempDir()
	read := func(path ...string) string {
		content, err := os.ReadFile(filepath.Join(dist, filepath.Join(path...)))
		must(t, err)
		return string(content)
	}

	must(t, release(clone, dist, []string{runtime.GOOS + "/" + runtime.GOARCH}))

	name := "playhall_0.0.1_" + runtime.GOOS + "_" + runtime.GOARCH
	if want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256([]byte(read(name+".tar.gz"))), name); read("checksums.txt") != want {
		t.Errorf("the checksums are %q, want %q", read("checksums.txt"), want)
	}
	run(t, dist, "tar", "-xzf", name+".tar.gz")
	binary := filepath.Join(dist, name, "playhall")
	info, err := buildinfo.ReadFile(binary)
	must(t, err)
	credited := []string{"The Go Authors", "## react - ", "## three - "}
	for _, library := range info.Deps {
		credited = append(credited, library.Path+" "+library.Version)
	}
	for file, wanted := range map[string][]string{"LICENSE": {"MIT"}, "README.md": {"# playhall"}, "THIRD-PARTY-NOTICES.txt": credited} {
		for _, want := range wanted {
			if !strings.Contains(read(name, file), want) {
				t.Errorf("%s lacks %q", file, want)
			}
		}
	}
	wantWholeProduct(t, binary, clone)
}

func TestAZipGivesItsFilesBack(t *testing.T) {
	packed, err := packZip([]file{{"top/playhall.exe", 0o755, []byte("MZ")}}, time.Now())
	must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	must(t, err)
	if content, err := fs.ReadFile(archive, "top/playhall.exe"); string(content) != "MZ" {
		t.Errorf("got %q, %v", content, err)
	}
}
