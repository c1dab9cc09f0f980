package suite

import (
	"io"
	"slices"

	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/record"
)

type suiteJSON struct {
	Format     int               `json:"format"`
	Rules      string            `json:"rules"`
	OK         bool              `json:"ok"`
	Against    Standard          `json:"against"`
	Verdicts   int               `json:"verdicts"`
	Changes    []changeJSON      `json:"changes"`
	Documented tallyJSON         `json:"documented"`
	Cover      *shareJSON        `json:"cover,omitempty"`
	Mutants    *shareJSON        `json:"mutants,omitempty"`
	Margins    []mutation.Margin `json:"margins,omitzero"`
	Suggestion *Suggestion       `json:"suggestion,omitempty"`
}

type changeJSON struct {
	Case string    `json:"case"`
	Old  entryJSON `json:"old"`
	New  entryJSON `json:"new"`
	Why  []string  `json:"why"`
}

type entryJSON struct {
	Labels  string `json:"labels"`
	Figures string `json:"figures"`
	Reason  string `json:"reason"`
}

type tallyJSON struct {
	Documented int      `json:"total"`
	Agreed     int      `json:"agreed"`
	Known      []string `json:"known"`
	Failures   []string `json:"failures"`
}

type shareJSON struct {
	Total int       `json:"total"`
	Gaps  []siteGap `json:"gaps"`
}

func shareOf[Gap any](share *Share[Gap], site func(Gap) siteGap) *shareJSON {
	if share == nil {
		return nil
	}
	return &shareJSON{share.All, lists.Map(share.Gaps, site)}
}

// listOf makes an empty list [] in JSON.
func listOf[T any](items []T) []T { return append([]T{}, items...) }

// WriteJSON writes how a rule set did on a gallery, as one line.
func WriteJSON(w io.Writer, r Result) error {
	tally := tallyJSON(r.Documented)
	tally.Known, tally.Failures = listOf(tally.Known), listOf(tally.Failures)
	changes := lists.Map(slices.Concat(r.Changes, r.Figures), func(c golden.Change) changeJSON {
		return changeJSON{c.Name, entryJSON(c.Old), entryJSON(c.New), listOf(c.Why)}
	})
	return asjson.Line(w, suiteJSON{
		record.Format, r.Run.Rules.Name(), !r.Failed(), r.Against, len(r.Run.Cases), changes, tally,
		shareOf(r.Cover, blindSite), shareOf(r.Mutants, mutantSite), r.Margins, r.Suggestion,
	})
}
