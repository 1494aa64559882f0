package input

import (
	"regexp"
	"sync"
	"time"
	_ "time/tzdata" // Windows and small containers have no time zones of their own
)

// validZone keeps out other spellings of a file's path, of which there is no end.
var validZone = regexp.MustCompile(`^[A-Z][\w+-]{0,31}(/[A-Z][\w+-]{0,31}){0,2}$`).MatchString

// zones keeps each zone, as loading reads a file.
var zones sync.Map

// TimeZone gives nil for a name that is no IANA time zone. "Local" is none, as it differs from node to node.
func TimeZone(name string) *time.Location {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location)
	}
	if !validZone(name) {
		return nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || zone == time.Local {
		return nil
	}
	zones.Store(name, zone)
	return zone
}
