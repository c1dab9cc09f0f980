package suite

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/base/lists"
)

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"` // always 0, but Jenkins requires it
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    string     `xml:"name,attr"`
	Failure *junitNote `xml:"failure"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes how rule sets did on a gallery, in the XML that CI servers read. Each verdict
// is a test. So is each gap, which is skipped unless the run is strict.
func WriteJUnit(w io.Writer, results []Result) error {
	data, err := xml.MarshalIndent(struct {
		XMLName xml.Name     `xml:"testsuites"`
		Suites  []junitSuite `xml:"testsuite"`
	}{Suites: lists.Map(results, junitOf)}, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, data)
	}
	return err
}

func junitOf(r Result) junitSuite {
	s := junitSuite{Name: r.Run.Rules.Name()}
	changed := map[string]bool{}
	for _, c := range slices.Concat(r.Changes, r.Figures) {
		changed[c.Name] = r.Against != Accepted
		if changed[c.Name] {
			lines := []string{"old: " + entryLine(c.Old), "new: " + entryLine(c.New)}
			s.add(junitCase{Name: c.Name, Failure: &junitNote{"the verdict moved", strings.Join(append(lines, c.Why...), "\n")}})
		}
	}
	for _, c := range r.Run.Cases {
		if !changed[c.Name] {
			s.add(junitCase{Name: c.Name})
		}
	}
	for _, failure := range r.Documented.Failures {
		s.add(junitCase{Name: "documented: " + failure, Failure: &junitNote{Message: failure}})
	}
	for _, share := range []*shareJSON{shareOf(r.Cover, blindSite), shareOf(r.Mutants, mutantSite)} {
		for _, gap := range cmp.Or(share, &shareJSON{}).Gaps {
			c := junitCase{Name: gap.Owner + ": " + gap.Text + ", " + gap.Gap, Skipped: &junitNote{Message: gap.String()}}
			if r.Strict {
				c.Failure, c.Skipped = c.Skipped, nil
			}
			s.add(c)
		}
	}
	return s
}

func entryLine(e golden.Entry) string {
	return cmp.Or(strings.Join(slices.DeleteFunc([]string{e.Labels, e.Figures, e.Reason}, func(part string) bool { return part == "" }),
		" | "), "none")
}

func (s *junitSuite) add(c junitCase) {
	c.Class = s.Name
	s.Cases, s.Tests = append(s.Cases, c), s.Tests+1
	if c.Failure != nil {
		s.Failures++
	} else if c.Skipped != nil {
		s.Skipped++
	}
}
