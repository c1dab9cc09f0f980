package report

import _ "embed"

// The page of statistics has no script, so it is no part of package ui.
var (
	//go:embed assets/stats.html
	statsTemplate string
	//go:embed assets/stats.css
	statsStyle string
)
