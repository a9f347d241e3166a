package say

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/advice/things"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/model/recipe"
	"github.com/wikitab/wikitab/internal/step/fit"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// checker holds one recipe against the ontology.
type checker struct {
	*recipe.Recipe
	terms    *ontology.Ontology
	judge    *things.Judge
	chapter  wiki.Chapter
	faults   []error
	warnings []string
}

// Check finds the faults of recipes that only the ontology shows, and what is surprising about them, each with its line.
func Check(recipes []recipe.Recipe, terms *ontology.Ontology, chapter wiki.Chapter) (warnings []string, err error) {
	c := checker{terms: terms, judge: things.New(terms, chapter.Language()), chapter: chapter}
	for i := range recipes {
		c.Recipe = &recipes[i]
		faults := c.Check() // a recipe that a program has made comes from no file
		for _, fault := range faults {
			c.fault(fault.At, "%s", fault.Message)
		}
		if len(faults) == 0 && !c.Skip {
			c.checkRecipe()
		}
	}
	return c.warnings, errors.Join(c.faults...)
}

func (c *checker) place(at int, format string, args ...any) error {
	path := c.Path
	if path == "" {
		path, at = "the recipe "+c.Name, 0
	}
	return &settings.Error{Path: path, Line: at, Message: fmt.Sprintf(format, args...)}
}

func (c *checker) fault(at int, format string, args ...any) {
	c.faults = append(c.faults, c.place(at, format, args...))
}

func (c *checker) warn(at int, format string, args ...any) {
	c.warnings = append(c.warnings, c.place(at, format, args...).Error())
}

func (c *checker) checkRecipe() {
	c.checkClasses(c.KeysAt.When, recipe.Guard{When: c.When})
	c.checkClasses(c.KeysAt.Unless, recipe.Guard{Unless: c.Unless})
	for _, column := range c.Columns {
		_, err := fit.CheckRule(settings.Rule{Unit: column.Unit}, false, c.terms, c.chapter)
		if column.Type != "" && !slices.Contains(settings.Types(), column.Type) {
			err = fmt.Errorf("%q is not a type; use one of %s", column.Type, strings.Join(settings.Types(), ", "))
		}
		if err != nil {
			c.fault(column.At, "%v", err)
		}
		c.checkValues(column.At, slices.Concat(column.Holds, column.Links, column.Drop, column.Keep))
	}
	for i, line := range c.Say {
		if i == 0 || line.At != c.Say[i-1].At {
			c.checkClasses(line.At, line.Guard)
		}
		c.checkLine(line.Forward())
	}
}

func (c *checker) checkClasses(at int, guard recipe.Guard) {
	for _, condition := range slices.Concat(guard.When, guard.Unless) {
		c.checkValues(at, condition.Values)
	}
}

var comparison = lazy.Regexp(`^[<>]=? ?-?\d`)

func (c *checker) checkValues(at int, values []string) {
	for _, name := range values {
		if comparison().MatchString(name) {
			c.warn(at, "%q matches only that text; values are not compared as numbers", name)
		}
		prefix, local, _ := strings.Cut(name, ":")
		prefix += ":"
		if local == "" || prefix != "dbo:" && prefix != recipe.LikePrefix {
			continue
		}
		class, err := c.terms.Class("dbo:" + local)
		if err != nil {
			c.fault(at, "%v", err)
		} else if class.Name != local {
			c.fault(at, "write %s as %s%s", name, prefix, class.Name)
		}
	}
}

func (c *checker) checkLine(line recipe.Line) {
	for _, name := range []string{line.Subject, line.Object} {
		if _, err := ontology.ResolveResource(name, c.chapter); recipe.KindOf(name) == recipe.ResourceTerm && err != nil {
			c.fault(line.At, "%v", err)
			return
		}
	}
	if line.GivesClass() {
		if _, err := c.terms.ResolveClass(line.Object, c.chapter); err != nil {
			c.fault(line.At, "%v", err)
		}
		return
	}
	warning, err := fit.CheckRule(settings.Rule{Property: line.Property}, false, c.terms, c.chapter)
	if err != nil {
		c.fault(line.At, "%v", err)
		return
	}
	if warning != "" {
		c.warn(line.At, "%s", warning)
	}
	if property := c.property(line); property != nil {
		c.checkObjectKind(line, property)
		c.checkDirection(line, property)
	}
}

// property is nil if the ontology lacks the line's.
func (c *checker) property(line recipe.Line) *ontology.Property {
	if line.GivesClass() {
		return nil
	}
	resolved, _ := c.terms.Resolve(line.Property, c.chapter)
	return resolved.Property
}

func (c *checker) checkObjectKind(line recipe.Line, property *ontology.Property) {
	kind := recipe.KindOf(line.Object)
	isLiteral := kind == recipe.TextTerm || kind == recipe.NumberTerm
	isTerm := slices.Contains([]string{recipe.RowTerm, recipe.PageTerm, recipe.TopicTerm}, line.Object)
	isResource := kind == recipe.ResourceTerm || isTerm && !slices.Contains(c.ColumnNames(), line.Object)
	switch {
	case property.Object && isLiteral:
		c.fault(line.At, "%s takes a resource, and %s is none; write one such as dbr:Norway, or use dbp:%s",
			line.Property, line.Object, ontology.ShortName(property.IRI))
	case isLiteral && !fitsConstant(line.Object, property):
		c.fault(line.At, "%s does not fit the range or the unit of %s, so this line could say nothing; change it, or use dbp:%s",
			line.Object, line.Property, ontology.ShortName(property.IRI))
	case !property.Object && isResource && recipe.KindOf(line.Subject) == recipe.NameTerm && line.Subject != recipe.RowTerm:
		c.fault(line.At, "%s takes a literal, and %s is a resource; did you mean `%s`?", line.Property, line.Object, line.Inverted())
	case !property.Object && isResource:
		c.fault(line.At, "%s takes a literal, and %s is a resource; use another property", line.Property, line.Object)
	case !property.Object && c.isPlainColumn(line.Subject) && c.hasClass(line.Object):
		c.fault(line.At, "`%s` points against its property: %s takes a literal, and the recipe gives %s a class; write `%s`",
			line, line.Property, line.Object, line.Inverted())
	}
}

func fitsConstant(written string, property *ontology.Property) bool {
	typed := constant(written, false).columns[0]
	rule := fit.Column{Column: typed, Language: "en", Term: property}
	rule.Property = property.IRI
	if strings.HasPrefix(string(property.IRI), string(rdf.Geo)) {
		return rule.Coordinate(&typed.Cells[0].Values[0]).OK
	}
	return rule.Convert(&typed.Cells[0].Values[0]).OK
}

// isPlainColumn tells whether a term is a column to which no line gives a class.
func (c *checker) isPlainColumn(name string) bool {
	return slices.Contains(c.ColumnNames(), name) && !c.hasClass(name)
}

// hasClass tells whether a line gives a term a class, in any record.
func (c *checker) hasClass(name string) bool {
	return slices.ContainsFunc(c.Say, func(line recipe.Line) bool { return line.Subject == name && line.GivesClass() })
}

// checkDirection refuses a line that contradicts what the recipe says that its terms are.
// Where only the recipe's other properties tell, it does so only if the inverse would fit.
func (c *checker) checkDirection(line recipe.Line, property *ontology.Property) {
	wanted := [2]rdf.IRI{property.Domain, ""}
	if property.Object {
		wanted[1] = property.Range
	}
	for _, isDeclared := range []bool{true, false} {
		clash := c.clash(line, line, wanted, isDeclared)
		if clash == "" {
			continue
		}
		isKind := recipe.KindOf(line.Object) == recipe.NameTerm || recipe.KindOf(line.Object) == recipe.ResourceTerm
		inverseFits := property.Object && isKind && c.clash(line.Inverted(), line, wanted, isDeclared) == ""
		switch {
		case inverseFits && isDeclared:
			c.fault(line.At, "`%s` points against its property: %s; write `%s`", line, clash, line.Inverted())
		case inverseFits:
			c.warn(line.At, "`%s` disagrees with another line, by which %s; one of the two is reversed, and if it is this one, write `%s`",
				line, clash, line.Inverted())
		case isDeclared:
			c.fault(line.At, "`%s` does not fit its property: %s; choose another, such as dbp:%s",
				line, clash, ontology.ShortName(property.IRI))
		}
		return
	}
}

// clash words the first end of a line that cannot have the class that its property wants there, or gives "".
func (c *checker) clash(line, written recipe.Line, wanted [2]rdf.IRI, isDeclared bool) string {
	for end, name := range []string{line.Subject, line.Object} {
		classes := []rdf.IRI{declaredClass(c.Recipe, name, c.terms, c.chapter)}
		if !isDeclared {
			classes = c.impliedClasses(name, written)
		}
		for _, class := range classes {
			if c.judge.Disjoint(class, wanted[end]) {
				return fmt.Sprintf("%s has the class %s, and the %s of %s has the class %s", name, ontology.ShortName(class),
					[...]string{"subject", "object"}[end], line.Property, ontology.ShortName(wanted[end]))
			}
		}
	}
	return ""
}

// impliedClasses are the domains and ranges that a term stands in, in the other lines without conditions.
func (c *checker) impliedClasses(name string, except recipe.Line) (classes []rdf.IRI) {
	for _, line := range c.Say {
		line = line.Forward()
		if line.Subject != name && line.Object != name || !line.IsEmpty() || line.String() == except.String() {
			continue
		}
		property := c.property(line)
		if property != nil && line.Subject == name {
			classes = append(classes, property.Domain)
		} else if property != nil && property.Object {
			classes = append(classes, property.Range)
		}
	}
	return classes
}

// declaredClass is the one that a recipe gives a term in every record, or "".
func declaredClass(r *recipe.Recipe, name string, terms *ontology.Ontology, chapter wiki.Chapter) rdf.IRI {
	for _, line := range r.Say {
		if line.Subject == name && line.GivesClass() && line.IsEmpty() {
			class, _ := terms.ResolveClass(line.Object, chapter)
			return class
		}
	}
	return ""
}
