package main

import (
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/golden"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/base/lists"
)

func newTestRecord(shared *sharedFlags) *cobra.Command {
	return &cobra.Command{
		Use:   "record DIR",
		Short: "Record the searches that a gallery's fixtures lack",
		Long: `Record fills in what is missing from each fixture: the experiments that the rules ask for,
or every search for a fixture written by hand. No recorded score changes.`,
		Example: "  kibitz test record gallery",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := suite.Open(args[0])
			if err != nil {
				return err
			}
			sets, err := shared.loadRules()
			if err != nil {
				return err
			}
			reviewer := shared.reviewer()
			defer reviewer.Close()
			_, evidence, err := reviewer.Evidence(cmd.Context())
			if err != nil {
				return err
			}
			return s.Complete(cmd.Context(), evidence, sets, func(f *golden.Fixture) { say("recorded %s", f.ID) })
		},
	}
}

// testHint is the command that tests a gallery by the chosen rules, with a flag.
func (f *sharedFlags) testHint(dir, flag string) string {
	words := []string{"kibitz", "test", dir}
	for _, name := range f.rules {
		words = append(words, "--rules", name)
	}
	for _, setting := range f.settings {
		words = append(words, "--set", setting)
	}
	return commandLine(append(words, flag)...)
}

var plainWord = regexp.MustCompile(`^[\pL\pN_./=:+@,\\-]+$`)

// commandLine joins words so that a shell takes them apart again.
func commandLine(words ...string) string {
	return strings.Join(lists.Map(words, func(word string) string {
		if plainWord.MatchString(word) {
			return word
		}
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}), " ")
}
