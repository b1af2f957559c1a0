package app

import (
	"cmp"
	"runtime/debug"
)

// version is set by a release build. Other builds take theirs from the module.
var version string

// Version is this build's version.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return cmp.Or(version, "(devel)")
}
