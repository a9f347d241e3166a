package find

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/wikitab/wikitab/internal/step/rml/pick"
)

// Match tells whether a document passes a filter.
type Match func(document pick.Value) bool

// test judges what a document has under one key: nothing, or values and the items of those that are arrays.
type test func(values []pick.Value) bool

// Matcher applies the filter as a server would. It fails for an operator that only a server knows.
func (q Query) Matcher() (Match, error) { return matcher(q.conditions) }

func matcher(conditions object) (Match, error) {
	var all []Match
	for _, key := range slices.Sorted(maps.Keys(conditions)) {
		compile := fieldMatcher
		if strings.HasPrefix(key, "$") {
			compile = groupMatcher
		}
		match, err := compile(key, conditions[key])
		if err != nil {
			return nil, err
		}
		all = append(all, match)
	}
	return func(document pick.Value) bool { return passed(all, document) == len(all) }, nil
}

func passed[T any, F ~func(T) bool](checks []F, value T) (count int) {
	for _, check := range checks {
		if check(value) {
			count++
		}
	}
	return count
}

func needsServer(operator string) error {
	return fmt.Errorf("%s, as it is used here, needs a MongoDB server; on files, a filter may have "+
		"$exists, $eq, $ne, $gt, $gte, $lt, $lte, $in, $nin, $not, $and, $or and $nor", operator)
}

func groupMatcher(operator string, operand pick.Value) (Match, error) {
	items, _ := operand.([]pick.Value)
	if len(items) == 0 || operator != "$and" && operator != "$or" && operator != "$nor" {
		return nil, needsServer(operator)
	}
	var group []Match
	for _, item := range items {
		conditions, ok := item.(object)
		if !ok {
			return nil, fmt.Errorf("%s takes a list of filters", operator)
		}
		match, err := matcher(conditions)
		if err != nil {
			return nil, err
		}
		group = append(group, match)
	}
	return func(document pick.Value) bool {
		count := passed(group, document)
		return operator == "$and" && count == len(group) || operator == "$or" && count > 0 || operator == "$nor" && count == 0
	}, nil
}

func fieldMatcher(key string, condition pick.Value) (Match, error) {
	check, err := newTest(condition)
	path := strings.Split(key, ".")
	return func(document pick.Value) bool { return check(appendReached(nil, document, path)) }, err
}

// appendReached follows a dotted key, which looks into every item of an array on its way.
func appendReached(dst []pick.Value, node pick.Value, path []string) []pick.Value {
	items, _ := node.([]pick.Value)
	if len(path) == 0 {
		return append(append(dst, node), items...)
	}
	if at, err := strconv.Atoi(path[0]); err == nil && at >= 0 && at < len(items) {
		dst = appendReached(dst, items[at], path[1:])
	}
	for _, holder := range append([]pick.Value{node}, items...) {
		members, _ := holder.(object)
		if member, ok := members[path[0]]; ok {
			dst = appendReached(dst, member, path[1:])
		}
	}
	return dst
}

func newTest(condition pick.Value) (test, error) {
	operators, _ := condition.(object)
	names := slices.Sorted(maps.Keys(operators))
	if len(names) == 0 || !strings.HasPrefix(names[0], "$") {
		return among(condition), nil
	}
	var all []test
	for _, name := range names {
		check, err := operatorTest(name, operators[name])
		if err != nil {
			return nil, err
		}
		all = append(all, check)
	}
	return func(values []pick.Value) bool { return passed(all, values) == len(all) }, nil
}

func operatorTest(name string, operand pick.Value) (test, error) {
	items, isList := operand.([]pick.Value)
	_, isObject := operand.(object)
	switch {
	case name == "$exists":
		wanted := operand != nil && operand != false && operand != json.Number("0")
		return func(values []pick.Value) bool { return len(values) > 0 == wanted }, nil
	case name == "$eq":
		return among(operand), nil
	case name == "$ne":
		return not(among(operand)), nil
	case name == "$in" && isList:
		return among(items...), nil
	case name == "$nin" && isList:
		return not(among(items...)), nil
	case name == "$not":
		check, err := newTest(operand)
		return not(check), err
	case isList || isObject || !slices.Contains([]string{"$gt", "$gte", "$lt", "$lte"}, name):
		return nil, needsServer(name)
	}
	return func(values []pick.Value) bool {
		return slices.ContainsFunc(values, func(value pick.Value) bool {
			order, ok := compare(value, operand)
			return ok && (order == 0 && strings.HasSuffix(name, "e") || order > 0 && name[1] == 'g' || order < 0 && name[1] == 'l')
		})
	}, nil
}

func not(check test) test { return func(values []pick.Value) bool { return !check(values) } }

// among wants one of the given values. A missing key counts as null.
func among(wanted ...pick.Value) test {
	return func(values []pick.Value) bool {
		if len(values) == 0 {
			values = []pick.Value{nil}
		}
		for _, value := range values {
			for _, other := range wanted {
				if order, ok := compare(value, other); ok && order == 0 || reflect.DeepEqual(value, other) {
					return true
				}
			}
		}
		return false
	}
}

// compare orders two numbers or two strings.
func compare(a, b pick.Value) (order int, ok bool) {
	switch a := a.(type) {
	case string:
		b, ok := b.(string)
		return cmp.Compare(a, b), ok
	case json.Number:
		b, ok := b.(json.Number)
		i, errI := a.Int64()
		if j, errJ := b.Int64(); errI == nil && errJ == nil {
			return cmp.Compare(i, j), ok
		}
		x, _ := a.Float64() // a number past the range is infinite, which still orders
		y, _ := b.Float64()
		return cmp.Compare(x, y), ok
	}
	return 0, false
}
