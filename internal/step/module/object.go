package module

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"go.starlark.net/starlark"
)

// object is what this package's Starlark values share: they are true, they are no keys, and none outlives its document or changes.
type object struct{}

func (object) Freeze()              {}
func (object) Truth() starlark.Bool { return true }
func (object) Hash() (uint32, error) {
	return 0, errors.New("only a plain value can be a key or in a set; use .value")
}

// members are the attributes and methods of a type, by name.
type members[T starlark.Value] map[string]func(T) (starlark.Value, error)

func (m members[T]) of(owner T, name string) (starlark.Value, error) {
	if member, ok := m[name]; ok {
		return member(owner)
	}
	return nil, nil // Starlark then names the near misses
}

func (m members[T]) names() []string { return slices.Sorted(maps.Keys(m)) }

// call is the arguments of a function.
type call struct {
	name     string
	args     starlark.Tuple
	kwargs   []starlark.Tuple
	receiver starlark.Value // of a method
}

func newBuiltin(name string, do func(call) (starlark.Value, error)) *starlark.Builtin {
	run := func(_ *starlark.Thread, b *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return do(call{name, args, kwargs, b.Receiver()})
	}
	return starlark.NewBuiltin(name, run)
}

func (c call) unpack(pairs ...any) error {
	return starlark.UnpackArgs(c.name, c.args, c.kwargs, pairs...)
}

// method adds a method.
func (m members[T]) method(name string, do func(T, call) (starlark.Value, error)) {
	builtin := newBuiltin(name, func(c call) (starlark.Value, error) { return do(c.receiver.(T), c) })
	m[name] = func(owner T) (starlark.Value, error) { return builtin.BindReceiver(owner), nil }
}

// text adds an attribute that is a string.
func (m members[T]) text(name string, of func(T) string) {
	m[name] = func(owner T) (starlark.Value, error) { return starlark.String(of(owner)), nil }
}

// texts is an argument that is a string or a list of them.
type texts []string

func (t *texts) Unpack(v starlark.Value) error {
	items, ok := itemsOf(v)
	if !ok {
		items = starlark.Tuple{v}
	}
	for item := range starlark.Elements(items) {
		text, ok := item.(starlark.String)
		if !ok {
			return fmt.Errorf("got %s, want string", item.Type())
		}
		*t = append(*t, string(text))
	}
	return nil
}
