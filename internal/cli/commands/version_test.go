package commands

import (
	"runtime/debug"
	"testing"
)

func TestTheCommitIsFoundWhereverGoRecordsIt(t *testing.T) {
	for want, info := range map[string]debug.BuildInfo{
		"":             {Main: debug.Module{Version: "v1.2.0"}},
		"0123456789ab": {Main: debug.Module{Version: "v1.2.1-0.20260102030405-0123456789ab"}},
		"abcdef":       {Main: debug.Module{Version: "v1.2.0"}, Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: "abcdef"}}},
	} {
		if got := describeBuild(&info); got.Commit != want || got.Version != info.Main.Version {
			t.Errorf("got %+v, want the commit %q", got, want)
		}
	}
}
