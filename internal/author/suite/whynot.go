package suite

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/mutation"
	"github.com/kibitz/kibitz/internal/base/lists"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/terminal"
	"github.com/kibitz/kibitz/internal/record/traces"
)

// WhyNot is what stands between a move and a label, and which params would bridge that.
type WhyNot struct {
	Label  string         `json:"label"`
	Has    bool           `json:"has"`
	Routes []engine.Route `json:"routes"`
	Advice Advice         `json:"advice"`
}

// Wanting returns the verdict that has a label, or an error if the rules give no such label.
func Wanting(rules *engine.Rules, label string) (golden.Documented, error) {
	var all []string
	for section, d := range map[engine.Section]golden.Documented{
		engine.SectionGrades: {Grade: label}, engine.SectionBadges: {Badge: label}, engine.SectionCauses: {Cause: label},
	} {
		given := rules.Given(section)
		isGrade := slices.Contains(rules.Given(engine.SectionGrades), label)
		if slices.Contains(given, label) && (section == engine.SectionGrades || !isGrade) {
			return d, nil
		}
		all = append(all, given...)
	}
	motifs := lists.Map(rules.Motifs(), func(l engine.Label) string { return l.ID })
	if slices.Contains(motifs, label) {
		return golden.Documented{With: []string{label}}, nil
	}
	slices.Sort(all)
	return golden.Documented{}, fmt.Errorf("%s gives no label %.40q%s", rules.Name(), label, text.Suggest(label, append(all, motifs...)))
}

// WhyNot is about the first move that was seen, by the first rule set. Its verdict must be traced.
func (s Seen) WhyNot(ctx context.Context, label string, gallery *golden.Gallery) (*WhyNot, error) {
	rules, v := s.Rules[0], &s.Verdicts[0][0]
	wanted, err := Wanting(rules, label)
	if err != nil {
		return nil, err
	}
	w := &WhyNot{Label: label, Has: wanted.Mismatch(v) == "", Routes: []engine.Route{}}
	w.Advice.Settings, w.Advice.Moves = []mutation.Setting{}, []Move{}
	if w.Has {
		return w, nil
	}
	w.Routes, err = rules.Routes(ctx, s.Game, s.Evidence, engine.Options{Live: s.Live}, v, label)
	isOpen := func(r engine.Route) bool {
		return !slices.ContainsFunc(r.Hurdles, func(h engine.Hurdle) bool { return h.IsFixed })
	}
	if err != nil || !slices.ContainsFunc(w.Routes, isOpen) {
		return w, err
	}
	remedy, err := s.mend(ctx, wanted)
	if err == nil {
		w.Advice, err = advise(ctx, gallery, rules, remedy)
	}
	return w, err
}

// mend works on the fewest moves that give the verdict, and on more if what it finds there does not hold in the game.
func (s Seen) mend(ctx context.Context, wanted golden.Documented) (mutation.Remedy, error) {
	const wider = 6 // plies
	rules, ply := s.Rules[0], s.Verdicts[0][0].Ply-1
	d, err := s.Draft(ctx, true)
	if err != nil {
		return mutation.Remedy{}, err
	}
	wish := mutation.Wish{Name: Title(s.Game, ply), Game: d.Game, Evidence: s.Evidence, Options: d.Options, Index: d.lead, Wanted: wanted}
	remedy, err := mutation.Mend(ctx, rules, []mutation.Wish{wish})
	if err != nil || !remedy.Found || s.IsAlone {
		return remedy, err
	}
	changed, err := rules.With(lists.Map(remedy.Settings, mutation.Setting.String)...)
	if err != nil {
		return remedy, err
	}
	review, err := changed.Review(ctx, s.Game, s.Evidence, engine.Options{Depths: s.Ladder, Live: s.Live, Concurrent: true})
	if err != nil || wanted.Mismatch(&review.Verdicts[ply]) == "" {
		return remedy, err
	}
	wish.Game.Line, wish.Options.From = s.Game.First(ply+1+wider), max(ply-wider, 0)
	wish.Index = ply - wish.Options.From
	return mutation.Mend(ctx, rules, []mutation.Wish{wish})
}

// WriteWhyNot writes each way to the label, the shortest first, and then the advice.
func WriteWhyNot(out io.Writer, style terminal.Style, w *WhyNot) error {
	p := printer{terminal.New(out, style)}
	p.Blank()
	if w.Has {
		p.Line("The move has the label %s.", w.Label)
		return p.Err
	}
	p.Line("%s", p.Bold("Why not "+w.Label))
	for _, route := range w.Routes {
		p.route(route)
	}
	p.Blank()
	switch {
	case w.Advice.Found:
		p.Line("The smallest change that would do it: %s", p.Bold(settingsOf(w.Advice.Remedy)))
		p.sideEffects(w.Advice)
	case w.Advice.GaveUp:
		p.Line("No change of params was found that would do it, though not every one has been tried.")
	default:
		p.Line("No change of params would do it: it takes another rule.")
	}
	return p.Err
}

func (p printer) route(route engine.Route) {
	p.Line("  rule %s  %s", p.Bold(route.Rule), p.Dim(route.At))
	if route.NeedsError {
		p.Line("    only an error has causes, and the move is none")
	}
	for _, rival := range route.Rivals {
		stands := map[traces.Result]string{
			engine.ResultTrue: "comes first", engine.ResultUnknown: "comes first, and cannot be judged",
		}[rival.Result]
		if rival.Section == engine.SectionReview {
			stands = "takes it away in the whole-game pass"
		}
		p.Line("    rule %s %s  %s", p.Bold(rival.ID), stands, p.Dim(rival.At))
		for _, condition := range rival.Conditions {
			p.Hanging("      ", condition.String())
		}
	}
	shown := slices.DeleteFunc(slices.Clone(route.Hurdles), func(h engine.Hurdle) bool { return h.Result != engine.ResultFalse })
	if len(shown) == 0 {
		shown = route.Hurdles
	}
	for _, h := range shown {
		place := h.At
		if h.Within != "" {
			place += ", in " + h.Within
		}
		p.Line("    %s  %s  %s", p.Paint("31", string(h.Result)), h.Text, p.Dim(place))
		if _, values, ok := strings.Cut(h.String(), h.Text+"  "); ok {
			p.Hanging("           ", values)
		}
	}
	if more := len(route.Hurdles) - len(shown); more > 0 {
		p.Line("    and %d that cannot be judged as things stand", more)
	}
}
