package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"
)

func TestGoInstallNeedsNeitherNodeNorACompiler(t *testing.T) {
	clone := taggedClone(t)
	// The libraries come from this machine's downloads, into a cache that the made-up version cannot spoil.
	run(t, clone, "go", "mod", "download")
	libraries := "file://" + filepath.Join(run(t, clone, "go", "env", "GOMODCACHE"), "cache/download")
	modules := t.TempDir()
	t.Setenv("GOMODCACHE", modules)
	t.Setenv("GOSUMDB", "off")
	// -trimpath lets libraries in another folder share the build cache.
	t.Setenv("GOFLAGS", "-trimpath -modcacherw")
	onlyGoAndGit(t)

	install := func(t *testing.T) {
		for _, fetched := range []string{modulePath + "@" + tag, "cache/download/" + modulePath} {
			must(t, os.RemoveAll(filepath.Join(modules, fetched)))
		}
		bin := t.TempDir()
		t.Setenv("GOBIN", bin)
		run(t, bin, "go", "install", modulePath+"/cmd/playhall@latest")
		wantWholeProduct(t, filepath.Join(bin, "playhall"), clone)
	}
	t.Run("from a git URL", func(t *testing.T) {
		t.Setenv("GOPROXY", libraries)
		t.Setenv("GONOPROXY", modulePath)
		t.Setenv("GIT_ALLOW_PROTOCOL", "file")
		t.Setenv("GIT_CONFIG_COUNT", "1")
		t.Setenv("GIT_CONFIG_KEY_0", "url.file://"+clone+".insteadOf")
		t.Setenv("GIT_CONFIG_VALUE_0", "https://"+modulePath)
		install(t)
	})
	t.Run("from a module zip", func(t *testing.T) {
		t.Setenv("GOPROXY", "file://"+proxyOf(t, clone)+","+libraries)
		t.Setenv("GONOPROXY", "none")
		install(t)
	})
}

// proxyOf lays the module out as a proxy serves it. Zipping fails on a file that no module may hold.
func proxyOf(t *testing.T, clone string) string {
	var zipped bytes.Buffer
	must(t, zip.CreateFromVCS(&zipped, module.Version{Path: modulePath, Version: tag}, clone, tag, ""))
	manifest, err := os.ReadFile(filepath.Join(clone, "go.mod"))
	must(t, err)
	proxy := t.TempDir()
	versions := filepath.Join(proxy, modulePath, "@v")
	must(t, os.MkdirAll(versions, 0o700))
	for name, content := range map[string][]byte{
		"list": []byte(tag), tag + ".info": []byte(`{"Version":"` + tag + `"}`), tag + ".mod": manifest, tag + ".zip": zipped.Bytes(),
	} {
		must(t, os.WriteFile(filepath.Join(versions, name), content, 0o600))
	}
	return proxy
}
