package own

import (
	"fmt"
	"slices"
	"strings"
)

// CycleError names steps that each need the next.
type CycleError []string

func (c CycleError) Error() string {
	return fmt.Sprintf("the steps need each other in a circle: %s", strings.Join(c, " needs "))
}

// Order puts each step after those that it needs, and otherwise keeps the order. All that are needed must be among them.
func Order(steps []*Step) ([]*Step, error) {
	var ordered []*Step
	var place func(name string, path []string) error
	place = func(name string, path []string) error {
		named := func(s *Step) bool { return s.Name == name }
		if at := slices.Index(path, name); at >= 0 {
			return CycleError(append(path[at:], name))
		}
		if slices.ContainsFunc(ordered, named) {
			return nil
		}
		s := steps[slices.IndexFunc(steps, named)]
		for _, need := range s.After {
			if err := place(need.Name, append(path, name)); err != nil {
				return err
			}
		}
		ordered = append(ordered, s)
		return nil
	}
	for _, s := range steps {
		if err := place(s.Name, nil); err != nil {
			return nil, err
		}
	}
	return ordered, nil
}
