package tui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/wikitab/wikitab/explorer"
	"github.com/wikitab/wikitab/internal/base/rdf"
	"github.com/wikitab/wikitab/internal/base/wiki"
	"github.com/wikitab/wikitab/internal/data/store"
	"github.com/wikitab/wikitab/internal/read/files"
	"github.com/wikitab/wikitab/internal/step/registry"
	"github.com/wikitab/wikitab/ontology"
	"github.com/wikitab/wikitab/settings"
)

// pageKind is a way to say which pages to read.
type pageKind int

const (
	byClass pageKind = iota
	byWhere
	byName
	byCategory
	byFile
	bySaved
)

var pageKinds = []struct{ name, prompt, example string }{
	byClass:    {"Class", "Class", "type to search, e.g. BasketballPlayer"},
	byWhere:    {"Where", "Clause", "?s a dbo:Film ; dbo:director dbr:Agnès_Varda"},
	byName:     {"Page", "Page", "a name or a pasted URL"},
	byCategory: {"Category", "Category", "Brazilian footballers"},
	bySaved:    {"Saved pages", "Path", "a saved page, a dump, or a folder of them"},
	byFile:     {"File", "File", "a CSV or Excel file, or the name of a dataset"},
}

// readings are the choices of steps.
var readings = []struct {
	name  string
	parts registry.Mapped
}{
	{"Tables and lists", registry.Mapped{Tables: true, Lists: true}},
	{"Also facts in prose", registry.Mapped{Tables: true, Lists: true, Relations: true}},
	{"Only facts", registry.Mapped{Relations: true}},
}

func readingOf(steps settings.Steps) int {
	switch parts := registry.Maps(steps); {
	case !parts.Relations:
		return 0
	case !parts.Tables && !parts.Lists:
		return 2
	}
	return 1
}

// steps is nil where the choice is the default and the settings file agrees, which so keeps its own.
func (s *sourceScreen) steps() settings.Steps {
	if s.reads == 0 && (s.Existing == nil || readingOf(s.Existing.Steps) == 0) {
		return nil
	}
	steps := registry.StepsFor(readings[s.reads].parts)
	if s.Existing != nil { // the form offers no choice of these, so they stay
		for _, step := range s.Existing.Steps {
			if registry.IsBuiltIn(step) && registry.NeedsNoRule(step) {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// item is something on the form that can have the focus.
type item int

const (
	resumeItem item = iota
	kindItem
	valueItem
	depthItem
	baseItem
	chapterItem
	limitItem
	formatItem
	stepsItem
	exploreItem
	statsItem
)

// sourceScreen asks which pages to read.
type sourceScreen struct {
	*wizard
	focus                       item
	kind                        pageKind
	values                      []*field // one for each kind, so that none is lost by looking at another
	depth, base, chapter, limit *field
	format                      int
	reads                       int // an index in readings

	classes    []*ontology.Class
	classList  list
	completing bool

	counts    map[string]counted
	stopCount context.CancelFunc
}

func newSourceScreen(w *wizard) *sourceScreen {
	s := &sourceScreen{
		wizard: w, focus: valueItem, format: 2, counts: map[string]counted{}, stopCount: func() {},
		depth: newField("", "0 levels of subcategories"), limit: newField("200", "all"),
		base:    newField("", "optional: the rows' IRIs start with it, as https://example.org/data/"),
		chapter: newField("", "en, or any Wikipedia's code: it, pt, ja…"),
	}
	for _, kind := range pageKinds {
		s.values = append(s.values, newField("", kind.example))
	}
	if w.Existing != nil {
		s.focus, s.reads = resumeItem, readingOf(w.Existing.Steps)
	}
	return s
}

func (s *sourceScreen) start() tea.Cmd {
	if s.session != nil {
		s.focus = resumeItem
	}
	return s.count()
}

func (s *sourceScreen) items() []item {
	all := []item{
		resumeItem, kindItem, valueItem, depthItem, baseItem, chapterItem, limitItem, formatItem, stepsItem, exploreItem, statsItem,
	}
	return slices.DeleteFunc(all, func(i item) bool {
		return i == resumeItem && s.Existing == nil || i == depthItem && s.kind != byCategory || i == limitItem && !s.isLimited() ||
			i == baseItem && s.kind != byFile
	})
}

// isLimited tells whether the pages must be downloaded and may be many.
func (s *sourceScreen) isLimited() bool { return s.kind != byName && s.kind < byFile }

func (s *sourceScreen) fieldOf(i item) *field {
	return map[item]*field{valueItem: s.values[s.kind], depthItem: s.depth, baseItem: s.base, chapterItem: s.chapter, limitItem: s.limit}[i]
}

func (s *sourceScreen) typing() bool { return s.fieldOf(s.focus) != nil }

func (s *sourceScreen) footer() []key.Binding {
	fields, quit := shown("↑↓ tab", "field"), keys.quit
	if s.typing() {
		quit = shown("ctrl+c", "quit")
	}
	switch {
	case s.completing:
		return []key.Binding{as(keys.enter, "take the class"), shown("↑↓", "class"), as(keys.next, "next field"), keys.sample, quit}
	case s.focus == resumeItem:
		return []key.Binding{as(keys.enter, "resume"), fields, keys.help, quit}
	case s.focus == statsItem:
		return []key.Binding{as(keys.enter, "statistics"), fields, keys.help, quit}
	case s.focus == kindItem || s.focus == formatItem || s.focus == stepsItem:
		return []key.Binding{keys.left, as(keys.enter, "next"), fields, keys.help, quit}
	}
	return []key.Binding{as(keys.enter, "explore"), fields, keys.sample, quit}
}

func (s *sourceScreen) update(msg tea.Msg) tea.Cmd {
	press, isCommand := command(msg)
	s.notice = notice{}
	if !isCommand && s.typing() {
		return s.edit(msg)
	}
	switch {
	case s.completing && key.Matches(press, keys.up, keys.down, keys.pageUp, keys.pageDown):
		s.classList.move(press, len(s.classes))
	case s.completing && key.Matches(press, keys.back):
		s.completing = false
	case s.completing && key.Matches(press, keys.enter):
		s.complete()
	case key.Matches(press, keys.next, keys.down):
		s.moveFocus(1)
	case key.Matches(press, keys.previous, keys.up):
		s.moveFocus(-1)
	case key.Matches(press, keys.sample):
		s.complete()
		return s.submit(statsItem)
	case key.Matches(press, keys.enter):
		return s.submit(s.focus)
	case s.typing():
		return s.edit(msg)
	case key.Matches(press, keys.left):
		s.choose(-1)
	case key.Matches(press, keys.right, keys.mark):
		s.choose(1)
	}
	return s.count()
}

func (s *sourceScreen) edit(msg tea.Msg) tea.Cmd {
	if !s.fieldOf(s.focus).update(msg) {
		return nil
	}
	if s.focus == valueItem && s.kind == byClass {
		s.classes, s.classList = nil, list{}
		for _, match := range s.Ontology.Search(s.values[byClass].text(), s.language(), 0) {
			if match.Class != nil {
				s.classes = append(s.classes, match.Class)
			}
		}
		s.completing = len(s.classes) > 0 && s.values[byClass].text() != "" && !s.hasPathAsClass()
	}
	return s.count()
}

// hasPathAsClass tells whether the first field has a path: by its look, or as a name on the disk that no class has.
func (s *sourceScreen) hasPathAsClass() bool {
	path := asPath(s.values[byClass].text())
	switch {
	case s.kind != byClass || strings.Contains(path, "://"):
		return false
	case strings.ContainsAny(path, `/\`) || filepath.Ext(path) != "":
		return true
	}
	_, diskErr := os.Stat(path)
	if diskErr != nil {
		return false
	}
	_, classErr := s.Ontology.Class(path)
	return classErr != nil
}

// movePath takes a path from the first field to that of saved pages, or of a spreadsheet.
func (s *sourceScreen) movePath() {
	text := s.values[byClass].text()
	s.kind = bySaved
	if files.IsSpreadsheet(asPath(text)) {
		s.kind = byFile
	}
	s.values[s.kind].set(text)
	s.values[byClass].set("")
}

func (s *sourceScreen) language() string {
	if chapter, err := wiki.ParseChapter(s.chapter.text()); err == nil {
		return chapter.Language()
	}
	return "en"
}

func (s *sourceScreen) complete() {
	if s.completing {
		s.values[byClass].set(s.classes[s.classList.index].Name)
		s.completing = false
	}
}

func (s *sourceScreen) moveFocus(by int) {
	s.complete()
	items := s.items()
	s.focus = items[(slices.Index(items, s.focus)+by+len(items))%len(items)]
}

func (s *sourceScreen) choose(by int) {
	switch s.focus {
	case kindItem:
		s.kind = pageKind((int(s.kind) + by + len(pageKinds)) % len(pageKinds))
	case formatItem:
		s.format = 3 - s.format
	case stepsItem:
		s.reads = (s.reads + by + len(readings)) % len(readings)
	case exploreItem, statsItem:
		s.focus = exploreItem + statsItem - s.focus
	default:
	}
}

func (s *sourceScreen) submit(pressed item) tea.Cmd {
	switch pressed {
	case resumeItem:
		if s.session != nil {
			return s.session.showLast()
		}
		return s.resume()
	case kindItem, formatItem, stepsItem:
		s.moveFocus(1)
		return s.count()
	default:
	}
	if s.hasPathAsClass() {
		s.movePath()
	}
	selection, at, err := s.selection()
	switch {
	case err != nil:
		s.focus = at
		s.refuse(err.Error())
		return nil
	case pressed == statsItem && s.kind == byFile:
		s.refuse("Statistics are for Wikipedia's pages. Explore shows a file's columns.")
		return nil
	case pressed == statsItem:
		return s.statistics(selection, s.format)
	}
	return s.explore(selection, s.format)
}

// selection reads the form. A fault comes with the item that has it.
func (s *sourceScreen) selection() (selection explorer.Selection, at item, err error) {
	value := s.values[s.kind].text()
	if s.completing {
		value = s.classes[s.classList.index].Name
	}
	if value == "" {
		return selection, valueItem, errors.New("say which pages to read")
	}
	if s.chapter.text() != "" {
		if selection.Chapter, err = wiki.ParseChapter(s.chapter.text()); err != nil {
			return selection, chapterItem, err
		}
	}
	if s.isLimited() {
		if selection.Limit, err = wholeNumber(s.limit.text(), "the limit is a number of pages; leave it empty for all"); err != nil {
			return selection, limitItem, err
		}
	}
	switch s.kind {
	case byClass:
		if s.hasPathAsClass() {
			return selection, valueItem, errors.New(value + " is a path, and no class")
		}
		class, err := s.Ontology.Class(value)
		if err != nil {
			return selection, valueItem, err
		}
		selection.Topic = class.Name
	case byWhere:
		selection.Where = value
	case byName:
		selection.Single = value
	case byCategory:
		if selection.Depth, err = wholeNumber(s.depth.text(), "the depth is a number of levels"); err != nil {
			return selection, depthItem, err
		}
		selection.Category = value
	case bySaved:
		selection.Pages = []string{asPath(value)}
	case byFile:
		if err := rdf.ValidIRI(s.base.text()); s.base.text() != "" && err != nil {
			return selection, baseItem, errors.New("the base is a whole IRI, such as https://example.org/data/")
		}
		selection.Datasets = []string{value}
		if s.file() != "" {
			selection.Datasets[0] = cmp.Or(store.NameFor(s.file()), "data")
		} else if _, err := os.Stat(s.Options.Store); err != nil || store.CheckName(value) != nil || filepath.Ext(value) != "" {
			return selection, valueItem, errors.New("there is no file " + value)
		}
	}
	_, err = selection.Resolve()
	return selection, valueItem, err
}

// file is the path of the user's file that is to be added, or "".
func (s *sourceScreen) file() string {
	path := asPath(s.values[byFile].text())
	if info, err := os.Stat(path); s.kind != byFile || err != nil || info.IsDir() {
		return ""
	}
	return path
}

func wholeNumber(text, fault string) (int, error) {
	if text == "" || strings.EqualFold(text, "all") {
		return 0, nil
	}
	number, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(text))
	if err != nil || number < 0 {
		return 0, errors.New(fault)
	}
	return number, nil
}

// asPath does what a shell would with ~, and with the quotes that a dropped file comes in.
func asPath(text string) string {
	text = strings.Trim(text, `'"`)
	if rest, ok := strings.CutPrefix(text, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	return text
}
