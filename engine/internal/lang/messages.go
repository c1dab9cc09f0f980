package lang

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/expr-lang/expr/file"

	"github.com/kibitz/kibitz/engine/internal/rulefile"
)

var commaInNumber = regexp.MustCompile(`\d+,\d+`)

func (b *binder) syntaxFault(err error) {
	offset, message := b.vocabulary.describe(err)
	source := []rune(b.Text.Value)
	switch comma := commaInNumber.FindString(string(source[max(0, min(offset-8, len(source))):])); {
	case strings.Contains(message, "exceeds maximum allowed nodes"):
		offset, message = 0, fmt.Sprintf("the expression is over the size limit of %d terms", maxExpressionNodes)
	case b.Text.Cut:
		offset, message = len(source), "YAML takes the # for a comment, and cuts the expression short: "+rulefile.QuoteHint
	case comma != "" && offset < len(source) && source[offset] == ',':
		message = rulefile.CommaMessage(comma)
	case message == `unexpected "="`:
		message = "write == to compare"
	case strings.Contains(message, "coalesce expressions"):
		message = "put brackets around x ?? y where another operator follows it"
	case strings.Contains(message, "token EOF"):
		message = "the expression ends too soon"
	}
	b.failAt(offset, "%s", message)
}

var (
	tokenName = regexp.MustCompile(`token \w+\((".*")\)`)
	goType    = regexp.MustCompile(`(\[\])?(\b\w+\.\w+\b|\bfloat64\b|\bint\b|\bstring\b|\bbool\b|interface \{\})`)
)

// describe puts an error of expr's in the rule author's terms.
func (v *Vocabulary) describe(err error) (offset int, message string) {
	message = err.Error()
	if located, ok := errors.AsType[*file.Error](err); ok {
		offset, message = located.From, located.Message
	}
	ours := map[string]string{"float64": "number", "int": "number", "string": "text", "bool": "boolean", "interface {}": "value"}
	for _, record := range v.Records {
		ours[record.Go.String()] = record.Name
	}
	message = goType.ReplaceAllStringFunc(message, func(written string) string {
		switch name, isList := strings.CutPrefix(written, "[]"); {
		case ours[name] == "":
			return written
		case isList:
			return "list of " + ours[name] + "s"
		default:
			return ours[name]
		}
	})
	return offset, strings.TrimPrefix(tokenName.ReplaceAllString(message, "$1"), "reflect: ")
}
