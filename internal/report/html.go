package report

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"io"

	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/record"
	"github.com/kibitz/kibitz/internal/ui"
)

// An htmlReport is one self-contained page. Each game is a block of JSON, which
// the script at the end turns into elements. Users' text never passes for markup.
type htmlReport struct {
	w       io.Writer
	started bool
}

func (r *htmlReport) start(title string) error {
	if r.started {
		return nil
	}
	r.started = true
	hash := sha256.Sum256([]byte(ui.Report().Script))
	_, err := fmt.Fprintf(r.w, `<!doctype html>
<html lang="en">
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
<div id="page"><noscript>This review needs JavaScript to draw its board.</noscript></div>
<footer>Reviewed by kibitz. %s</footer>
`, base64.StdEncoding.EncodeToString(hash[:]), html.EscapeString(text.Plain(title)), ui.Report().Style, ui.PieceCredit)
	return err
}

func (r *htmlReport) Add(g *record.Game) error {
	if err := r.start(title(g, nil) + " · kibitz"); err != nil {
		return err
	}
	_, err := io.WriteString(r.w, `<script type="application/json" class="game">`)
	if err = cmp.Or(err, WriteView(r.w, g)); err == nil {
		_, err = io.WriteString(r.w, "</script>\n")
	}
	return err
}

func (r *htmlReport) Finish() error {
	err := r.start("kibitz")
	if err == nil {
		_, err = fmt.Fprintf(r.w, "<script>%s</script>\n</body>\n</html>\n", ui.Report().Script)
	}
	return err
}
