// Package ashtml writes records into a page that draws them.
package ashtml

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/forpage"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/record/speech"
	"github.com/kibitz/kibitz/internal/ui"
)

// A Report is one self-contained page. Each game is a block of JSON, which
// the script at the end turns into elements. Users' text never passes for markup.
type Report struct {
	w       io.Writer
	started bool
}

// New starts a report.
func New(w io.Writer) *Report { return &Report{w: w} }

func (r *Report) start(title string, words speech.Words) error {
	if r.started {
		return nil
	}
	r.started = true
	hash := sha256.Sum256([]byte(ui.Report().Script))
	safe := func(s string) string { return html.EscapeString(text.Plain(s)) }
	_, err := fmt.Fprintf(r.w, `<!doctype html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-%s'">
<link rel="icon" href="data:,">
<title>%s</title>
<style>
%s</style>
</head>
<body>
<div id="page"><noscript>%s</noscript></div>
<footer>%s</footer>
`, safe(words.Say("language")), base64.StdEncoding.EncodeToString(hash[:]), safe(title), ui.Report().Style,
		safe(words.Say("needsScript")), safe(Footer(words)))
	return err
}

// Footer is what every page ends with.
func Footer(words speech.Words) string {
	return words.Say("reviewedBy") + " " + words.Say("pieceCredit", "{author}", ui.PieceAuthor)
}

// Add writes the next game.
func (r *Report) Add(g *record.Game) error {
	var words speech.Words
	if len(g.Reviews) > 0 {
		words = g.Reviews[0].Words
	}
	if err := r.start(g.Title(words)+" · kibitz", words); err != nil {
		return err
	}
	_, err := io.WriteString(r.w, `<script type="application/json" class="game">`)
	if err = cmp.Or(err, json.NewEncoder(r.w).Encode(forpage.Of(g))); err == nil { // which escapes < and >
		_, err = io.WriteString(r.w, "</script>\n")
	}
	return err
}

// Finish writes the script.
func (r *Report) Finish() error {
	err := r.start("kibitz", nil)
	if err == nil {
		_, err = fmt.Fprintf(r.w, "<script>%s</script>\n</body>\n</html>\n", ui.Report().Script)
	}
	return err
}
