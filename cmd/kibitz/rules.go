package main

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kibitz/kibitz/engine"
	"github.com/kibitz/kibitz/internal/author/manual"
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
	}, newRulesList(), newRulesShow(shared), newRulesCheck(shared), newRulesFacts(), newRulesInit(shared), newRulesSchema())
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
		Short: "Print a rule set in plain words, with its current thresholds",
		Long: "Show prints a rule set in plain words, with its current thresholds. Given the name of a\nbuilt-in pack, it prints its " +
			"YAML. The packs are " + text.List(ruleset.Loader.Packs(), "and") + ".",
		Example: `  kibitz rules show wintrchess --set criticalGap=0.15
  kibitz rules show lobbychess --yaml
  kibitz rules show sentences`,
		Args: cobra.MaximumNArgs(1), ValidArgsFunction: completeRules,
	}
	asYAML := cmd.Flags().Bool("yaml", false, "print the YAML of a built-in rule set instead")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 1 && slices.Contains(ruleset.Loader.Packs(), args[0]) {
			return printBuiltin("packs/" + args[0])
		}
		shared.rules = append(shared.rules, args...)
		options, err := shared.soleOptions("rules show")
		if err != nil {
			return err
		}
		if !*asYAML {
			return manual.Philosophy(stdout, terminalStyle(), options.Rules[0])
		}
		return printBuiltin(shared.ruleNames()[0])
	}
	return cmd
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

func newRulesSchema() *cobra.Command {
	return &cobra.Command{
		Use: "schema", Short: "Print the JSON Schema of a rule file, for editors",
		Example: "  kibitz rules schema > kibitz.schema.json", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := io.WriteString(stdout, rules.Schema)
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
