// Command release builds playhall's archives into dist, from the repository's top:
//
//	go run ./scripts/release [OS/ARCH...]
//
// It needs only Go and git. The version is the commit's tag, or else Go's name for an untagged commit,
// with "+dirty" if anything is uncommitted.
//
// To make a release, first run the two checks that CI leaves out because they ask databases on the network:
//
//	go run golang.org/x/vuln/cmd/govulncheck@latest ./...
//	npm audit
//
// Then record what docs/stability.md promises: a hall as this release stores it, and the Go names that its docs show.
//
//	go test ./cmd/playhall -run KeepAHall -keep-as 1.2.0
//	go test ./internal/tools/surface -promise
//
// Give the changelog's top section its version, commit, tag the commit v1.2.0, and run this command.
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const program = "./cmd/playhall"

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	targets := os.Args[1:]
	if len(targets) == 0 {
		targets = allTargets
	}
	if err := release(".", "dist", targets); err != nil {
		log.Fatal("release: ", err)
	}
}

// release writes an archive of the repository for each target, and their checksums.
func release(repository, folder string, targets []string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var checksums []byte
	for _, name := range targets {
		system, arch, named := strings.Cut(name, "/")
		if !named {
			return fmt.Errorf("%q is not a target like %s", name, allTargets[0])
		}
		file, content, err := target{repository, system, arch}.archive()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(folder, file), content, 0o644); err != nil {
			return err
		}
		log.Printf("%s  %.1f MB", filepath.Join(folder, file), float64(len(content))/1e6)
		checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(content), file)
	}
	return os.WriteFile(filepath.Join(folder, "checksums.txt"), checksums, 0o644)
}

type target struct{ repository, system, arch string }

func (t target) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = t.repository, os.Stderr
	command.Env = append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED=0")
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

func (t target) archive() (name string, content []byte, err error) {
	binary, pack, extension := "playhall", packTar, ".tar.gz"
	if t.system == "windows" {
		binary, pack, extension = "playhall.exe", packZip, ".zip"
	}
	notices, err := t.notices()
	if err != nil {
		return "", nil, err
	}
	scratch, err := os.MkdirTemp("", "playhall-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, binary)
	if _, err := t.goTool("build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", built, program); err != nil {
		return "", nil, err
	}
	version, committed, err := stamp(built)
	if err != nil {
		return "", nil, err
	}

	name = strings.Join([]string{"playhall", version, t.system, t.arch}, "_")
	files := []file{{name + "/THIRD-PARTY-NOTICES.txt", 0o644, notices}}
	for _, path := range []string{filepath.Join(t.repository, "LICENSE"), filepath.Join(t.repository, "README.md"), built} {
		f := file{name: name + "/" + filepath.Base(path), mode: 0o644}
		if path == built {
			f.mode = 0o755
		}
		if f.content, err = os.ReadFile(path); err != nil {
			return "", nil, err
		}
		files = append(files, f)
	}
	// With the commit's time on every file, building a commit again gives the same bytes.
	content, err = pack(files, committed)
	return name + extension, content, err
}

// stamp reads what Go recorded of the commit, which is also what playhall version prints.
func stamp(binary string) (version string, committed time.Time, err error) {
	info, err := buildinfo.ReadFile(binary)
	if err != nil {
		return "", committed, err
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			committed, err = time.Parse(time.RFC3339, setting.Value)
			return strings.TrimPrefix(info.Main.Version, "v"), committed, err
		}
	}
	return "", committed, errors.New("the version comes from git, so build in a clone")
}
