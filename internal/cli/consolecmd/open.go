package consolecmd

import (
	"os/exec"
	"runtime"
)

// Open asks the desktop to show a URL. Where there is none, the URL that was printed must do.
func Open(url string) {
	opener := "xdg-open"
	switch runtime.GOOS {
	case "darwin":
		opener = "open"
	case "windows":
		opener = "explorer"
	}
	go func() { _ = exec.Command(opener, url).Run() }()
}
