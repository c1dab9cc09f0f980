package ui_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/kibitz/kibitz/internal/ui"
)

func TestTheReportsBundleCanStandInsideItsPage(t *testing.T) {
	bundle := ui.Report()
	// A browser would end the element at the first two, and hash the script without the third.
	for _, breaking := range []string{"</script", "<!--", "\r"} {
		assert.NotContains(t, bundle.Script, breaking)
	}
	assert.NotContains(t, bundle.Script, "/workbench/", "the report has no server to ask")
}

func TestEveryPageHasThePiecesAndTheirCredit(t *testing.T) {
	for _, bundle := range []ui.Bundle{ui.Report(), ui.Workbench()} {
		assert.Equal(t, 12, strings.Count(bundle.Style, "data:image/svg+xml;base64,"))
	}
	assert.Contains(t, ui.WorkbenchPage(), ui.PieceAuthor)
}
