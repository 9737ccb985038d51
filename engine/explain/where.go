package explain

import (
	"strings"

	"ambler/engine/lang"
	"ambler/engine/machine"
	"ambler/engine/strategy"
)

// RerunWhere gives searches of the program that yield only the solutions where some choices have accepted labels.
func RerunWhere(s *strategy.Study, choices []int, accepted func(labels []string) bool) (func(off []bool) Search, error) {
	asked, valuesOf := s, func(m *machine.Machine) (values []machine.Value) {
		for _, choice := range choices {
			if choice < m.Depth() {
				values = append(values, m.Choice(choice).Value(m.Choice(choice).Position))
			}
		}
		return values
	}
	if s.Plan.About().Captures {
		// The machine knows nothing of an own amb's choices, so the program is asked for them by name.
		var names []string
		for _, choice := range choices {
			names = append(names, s.Plan.About().Layout.Choices[choice].Name)
		}
		var err error
		if asked, err = extended(s, "["+strings.Join(names, ", ")+"]"); err != nil {
			return nil, err
		}
		valuesOf = func(m *machine.Machine) []machine.Value {
			if m.KindOf(m.Event().Value) != machine.KindArray {
				return nil
			}
			return m.Elements(m.Event().Value)
		}
	}
	accepts := func(m *machine.Machine) bool {
		var labels []string
		for _, value := range valuesOf(m) {
			labels = append(labels, s.Program.Label(m, value))
		}
		return len(labels) == len(choices) && accepted(labels)
	}
	return func(off []bool) Search { return newRerun(asked, off, accepts) }, nil
}

// extended gives a study, not yet begun, of the same program with one more expression at its end.
func extended(s *strategy.Study, expression string) (*strategy.Study, error) {
	program, fault := s.Program.Language.Compile(WithLastExpression(s.Program.Source, expression))
	if fault != nil {
		return nil, fault
	}
	return s.Of(&lang.Program{Program: program, Language: s.Program.Language, Library: s.Program.Library}), nil
}

// WithLastExpression adds an expression at the end of a text.
func WithLastExpression(source, expression string) string {
	code, _, _ := strings.Cut(source, "\n__END__")
	return code + "\n;" + expression + "\n"
}
