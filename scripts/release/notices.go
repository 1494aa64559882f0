package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// webLicences is written by the web client's build.
const webLicences = "web/dist/licenses.txt"

var noticeFile = regexp.MustCompile(`(?i)^(\w+-)?(licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.md|\.txt)?$`)

// notices quotes the licences of all that is in the target's binary: Go, its modules and the web client's libraries.
func (t target) notices() ([]byte, error) {
	files, err := t.moduleNotices()
	if err != nil {
		return nil, err
	}
	goroot, err := t.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	files["Go"] = filepath.Join(goroot, "LICENSE")
	files["The web client"] = filepath.Join(t.repository, webLicences)

	text := []byte("playhall contains the work of others, under these terms.\n")
	for _, title := range slices.Sorted(maps.Keys(files)) {
		notice, err := os.ReadFile(files[title])
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s\n\n%s", strings.Repeat("=", 78), title, notice)
	}
	return text, nil
}

// moduleNotices gives paths by title. It looks in every folder from a linked package up to
// its module's top, as code that a module took from elsewhere has a licence of its own.
func (t target) moduleNotices() (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	packages, err := t.goTool("list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for line := range strings.SplitSeq(packages, "\n") {
		fields := strings.Split(line, "\t")
		module, top, licensed := fields[0], fields[1], false
		for folder := fields[2]; strings.HasPrefix(folder, top); folder = filepath.Dir(folder) {
			entries, err := os.ReadDir(folder)
			if err != nil {
				return nil, err
			}
			for _, entry := range entries {
				if path := filepath.Join(folder, entry.Name()); !entry.IsDir() && noticeFile.MatchString(entry.Name()) {
					files[module+", "+filepath.ToSlash(path[len(top)+1:])], licensed = path, true
				}
			}
		}
		if !licensed {
			return nil, fmt.Errorf("%s has no licence file, so it may not be ours to distribute", module)
		}
	}
	return files, nil
}
