package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/manual"
	"github.com/kibitz/kibitz/internal/author/suite"
	"github.com/kibitz/kibitz/internal/author/tune"
	"github.com/kibitz/kibitz/internal/base/outfile"
	"github.com/kibitz/kibitz/internal/base/text"
	"github.com/kibitz/kibitz/internal/output/asjson"
	"github.com/kibitz/kibitz/internal/ruleset"
	"github.com/kibitz/kibitz/rules"
)

func newRulesCommand(shared *sharedFlags) *cobra.Command {
	return group(&cobra.Command{
		Use:   "rules",
		Short: "List, read, check and start rule sets",
		Example: `  kibitz rules list
  kibitz rules show lobbychess
  kibitz rules init club.yaml --extends wintrchess
  kibitz rules check club.yaml`,
	}, newRulesList(), newRulesShow(shared), newRulesCheck(shared), newRulesFacts(), newRulesInit(shared), newRulesSchema(shared))
}

func newRulesList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the built-in rule sets", Example: "  kibitz rules list", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			for _, name := range ruleset.Loader.Names() {
				set, err := ruleset.Loader.Load(name)
				if err != nil {
					return err
				}
				if name == rules.Default {
					name += " (default)"
				}
				if _, err := fmt.Fprintf(stdout, "%-17s %s\n", name, set.Description()); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func newRulesShow(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show [NAME|FILE]",
		Short: "Print a rule set as a page for players",
		Long: `Show gives each grade and badge in plain sentences, with its current thresholds, and a
position from the gallery that earns it beside one that just fails. --full gives every
condition, cause, formula and term instead.

Given the name of a built-in pack, it prints its YAML.
The packs are ` + text.List(ruleset.Loader.Packs(), "and") + ".",
		Example: `  kibitz rules show wintrchess --set criticalGap=0.15
  kibitz rules show club.yaml -o rules.html
  kibitz rules show lobbychess --yaml
  kibitz rules show sentences`,
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeRules,
	}
	p, flags := &pipeline{sharedFlags: shared, formats: []string{"text", "html"}}, cmd.Flags()
	p.addOutputFlags(cmd)
	asYAML := flags.Bool("yaml", false, "print the YAML of a built-in rule set instead")
	full := flags.Bool("full", false, "give all that the rules hold, for their author")
	dir := flags.String("gallery", "", "the `DIR` to take the positions from (default the built-in gallery)")
	cmd.MarkFlagsMutuallyExclusive("yaml", "output")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 1 && slices.Contains(ruleset.Loader.Packs(), args[0]) {
			return printBuiltin("packs/" + args[0])
		}
		shared.rules = append(shared.rules, args...)
		options, err := shared.soleOptions("rules show")
		if err = cmp.Or(err, p.chooseFormat(), p.misnamed, p.checkTarget([]string{os.DevNull}, options)); err != nil {
			return err
		}
		if *asYAML {
			return printBuiltin(shared.ruleNames()[0])
		}
		chapters, err := chaptersOf(cmd.Context(), options.Rules[0], *full, *dir)
		if err != nil {
			return err
		}
		out, err := openOutput(p.path, p.format)
		if err != nil {
			return err
		}
		defer out.discard()
		if p.format == "html" {
			return cmp.Or(manual.WriteHTML(out, chapters), out.commit())
		}
		return cmp.Or(manual.WriteText(out, out.style, "#", chapters), out.commit())
	}
	return cmd
}

func chaptersOf(ctx context.Context, set *engine.Rules, full bool, dir string) ([]manual.Chapter, error) {
	if full {
		return manual.Chapters(set), nil
	}
	s, err := suite.Open(dir)
	if err != nil {
		return nil, err
	}
	run, err := s.Gallery.Run(ctx, set)
	if err != nil {
		return nil, err
	}
	return manual.ForPlayers(ctx, run)
}

func printBuiltin(name string) error {
	source, err := rules.Source(name)
	if err != nil {
		return fmt.Errorf("--yaml is for a built-in rule set, which %s is not", name)
	}
	_, err = stdout.Write(source)
	return err
}

func newRulesCheck(shared *sharedFlags) *cobra.Command {
	return &cobra.Command{
		Use:     "check [NAME|FILE...]",
		Short:   "Report every fault in rule files",
		Example: "  kibitz rules check club.yaml", ValidArgsFunction: completeRules,
		RunE: func(_ *cobra.Command, args []string) error {
			shared.rules = append(shared.rules, args...)
			if len(shared.rules) == 0 && len(shared.settings) == 0 {
				shared.rules = ruleset.Loader.Names()
			}
			sets, err := shared.loadRules()
			for i := 0; err == nil && i < len(sets); i++ {
				say("%s: ok, %s", shared.ruleNames()[i], text.Count(len(sets[i].Conditions()), "condition"))
				for _, note := range sets[i].Notes() {
					say("%s:%d:%d: note: %s", note.File, note.Line, note.Column, note.Message)
				}
			}
			return err
		},
	}
}

func newRulesFacts() *cobra.Command {
	cmd := &cobra.Command{
		Use: "facts", Short: "Document every fact and predicate", Example: "  kibitz rules facts | grep -i offer", Args: cobra.NoArgs,
	}
	format := textOrJSON(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		switch asJSON, err := format(); {
		case err != nil:
			return err
		case asJSON:
			return asjson.Line(stdout, engine.Reference())
		default:
			return manual.Facts(stdout, terminalStyle())
		}
	}
	return cmd
}

func newRulesSchema(shared *sharedFlags) *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of a rule file, for editors",
		Long: "Schema prints the JSON Schema of a rule file. With --rules it also knows the names that the\nfile has or inherits, " +
			"so that an editor completes them.",
		Example: "  kibitz rules schema --rules club.yaml > club.schema.json", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			schema := []byte(strings.TrimSpace(rules.Schema))
			if len(shared.rules) > 0 {
				options, err := shared.soleOptions("rules schema")
				if err == nil {
					schema, err = tune.Schema(options.Rules[0])
				}
				if err != nil {
					return err
				}
			}
			_, err := fmt.Fprintf(dataOut(), "%s\n", schema)
			return err
		},
	}
}

func newRulesInit(shared *sharedFlags) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "init [FILE]",
		Short:   "Start a rule file that extends a built-in one",
		Long:    "Init writes a rule file that changes nothing yet, with every threshold ready to edit.\nWith no FILE it prints it.",
		Example: "  kibitz rules init club.yaml --extends wintrchess",
		Args:    cobra.MaximumNArgs(1),
	}
	extends := cmd.Flags().String("extends", "", "the built-in rule set to start from (default --rules, or "+rules.Default+")")
	completeWith(cmd, "extends", ruleset.Loader.Names()...)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		name := cmp.Or(*extends, shared.ruleNames()[0])
		base, err := ruleset.Builtin(name)
		if err != nil {
			return err
		}
		if len(args) == 0 {
			_, err := io.WriteString(stdout, tune.Scaffold("my-"+name, base))
			return err
		}
		own := strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0]))
		if err := outfile.Create(args[0], []byte(tune.Scaffold(own, base))); err != nil {
			return err
		}
		notify(fmt.Sprintf("wrote %s; edit it, then try: kibitz test --rules %[1]s", args[0]))
		return nil
	}
	return cmd
}
