package web_test

import (
	"fmt"
	"io/fs"

	"github.com/playhall/playhall/web"
)

// The files are for hall.Config.Pages. Only index.html keeps its name from release to release.
func ExamplePages() {
	page, err := fs.Stat(web.Pages(), "index.html")
	fmt.Println(page.Name(), err)
	// Output: index.html <nil>
}
