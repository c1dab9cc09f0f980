package uci

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kibitz/kibitz/internal/base/text"
)

// An Option is a setting of a chess engine.
type Option struct{ Name, Value string }

// A declaration is an option with its default, and the values that it takes.
type declaration struct {
	Option
	kind        string
	least, most string   // of a spin
	choices     []string // of a combo
}

// parseOption reads "option name Skill Level type spin default 20 min 0 max 20".
func parseOption(fields []string) declaration {
	after := func(keyword string, closers ...string) (values []string) {
		for i, field := range fields {
			if field != keyword {
				continue
			}
			rest := fields[i+1:]
			if end := slices.IndexFunc(rest, func(f string) bool { return slices.Contains(closers, f) }); end >= 0 {
				rest = rest[:end]
			}
			values = append(values, strings.Join(rest, " "))
		}
		return values
	}
	first := func(values []string) string { return append(values, "")[0] }
	parts := []string{"default", "min", "max", "var"}
	return declaration{
		Option: Option{first(after("name", "type")), first(after("default", "min", "max", "var"))},
		kind:   first(after("type", parts...)), least: first(after("min", parts...)), most: first(after("max", parts...)),
		choices: after("var", parts...),
	}
}

// spelt returns a value as the chess engine spells it, or says what the option takes instead.
func (d declaration) spelt(value string) (string, error) {
	among := func(choices ...string) (string, error) {
		for _, choice := range choices {
			if strings.EqualFold(choice, strings.TrimSpace(value)) {
				return choice, nil
			}
		}
		return "", errors.New(text.List(choices, "or"))
	}
	switch {
	case d.kind == "check":
		return among("true", "false")
	case d.kind == "combo" && len(d.choices) > 0:
		return among(d.choices...)
	case d.kind == "spin":
		return d.inRange(strings.TrimSpace(value))
	case d.kind == "button":
		if _, err := among("", "true"); err != nil {
			return "", errors.New("no value")
		}
	}
	return value, nil
}

func (d declaration) inRange(value string) (string, error) {
	n, err := strconv.ParseInt(value, 10, 64)
	least, leastErr := strconv.ParseInt(d.least, 10, 64)
	most, mostErr := strconv.ParseInt(d.most, 10, 64)
	switch bounded := leastErr == nil && mostErr == nil; {
	case bounded && (err != nil || n < least || n > most):
		return "", fmt.Errorf("a whole number from %d to %d", least, most)
	case err != nil:
		return "", errors.New("a whole number")
	default:
		return strconv.FormatInt(n, 10), nil
	}
}

// setting is the command that sets an option. Case is ignored, which not every chess engine
// does by itself.
func (e *Engine) setting(option Option) (string, error) {
	var names []string
	for _, d := range e.declared {
		names = append(names, d.Name)
		if !strings.EqualFold(d.Name, option.Name) {
			continue
		}
		switch value, err := d.spelt(option.Value); {
		case err != nil:
			return "", fmt.Errorf("takes %w for the option %q, not %.80q", err, d.Name, option.Value)
		case d.kind == "button":
			return "setoption name " + d.Name, nil
		default:
			return "setoption name " + d.Name + " value " + value, nil
		}
	}
	return "", fmt.Errorf("has no option %q%s", option.Name, text.Suggest(option.Name, names))
}

// Accepts reports whether the chess engine has an option, and takes that value for it.
func (e *Engine) Accepts(option Option) bool {
	_, err := e.setting(option)
	return err == nil
}

var tablebasesFound = regexp.MustCompile(`(?i)\bfound [1-9].* tablebase.*`)

// Configure sets options and waits until they have taken effect. It sets none unless each
// fits its declaration, since a chess engine ignores one that does not.
func (e *Engine) Configure(ctx context.Context, patience Patience, options ...Option) error {
	var commands []string
	for _, option := range options {
		command, err := e.setting(option)
		if err != nil {
			return err
		}
		commands = append(commands, command)
		if strings.EqualFold(option.Name, chess960Option(true).Name) {
			e.chess960 = strings.HasSuffix(command, " true")
		}
	}
	err := e.converse(ctx, patience, append(commands, "isready"), func(fields []string) (bool, error) {
		if found := tablebasesFound.FindString(strings.Join(fields, " ")); found != "" {
			e.Tablebases = found
		}
		return fields[0] == "readyok", nil
	})
	if err != nil {
		return fmt.Errorf("failed to take its options: %w", err)
	}
	return nil
}
