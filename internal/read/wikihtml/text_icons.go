package wikihtml

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/base/lazy"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// This file reads the flags, ticks and arrows that stand among a cell's text.

// icon is a small image, which counts only in a cell without text.
type icon struct {
	label, title string
	source       string // the address of its file
	at           int    // the length of the text before it
	startsLine   bool
}

func (i icon) isLike(other icon) bool { return i.label == other.label && i.title == other.title }

// flagBefore names the icon that stands just before a text and in its line, or gives "".
func (r *textReader) flagBefore(start int) string {
	if len(r.icons) == 0 || start == len(r.text) {
		return ""
	}
	last := r.icons[len(r.icons)-1]
	endsLineAbove := r.text[start] == '\n' && r.flagEnd != start+1
	if last.at != start || endsLineAbove {
		return ""
	}
	if last.title != "" {
		return last.title
	}
	return strings.Clone(last.label) // it lies in the page's buffer, which is used again
}

var fileName = lazy.Regexp(`(?i)\.(svg|png|jpe?g|gif|webp|tiff?)$`)

func (r *textReader) image(n *html.Node) {
	const widestIcon = 60 // the label of a larger picture describes it, and is no value
	const narrowestPhoto = 40
	width, _ := strconv.Atoi(attr(n, "width"))
	source := attr(n, "src")
	isPhoto := width >= narrowestPhoto && r.target == "" && strings.EqualFold(path.Ext(source), ".jpg")
	if width > widestIcon || isPhoto {
		r.picture(n)
		return
	}
	if sign := signOf(attr(n, "alt")); sign != "" {
		r.signStart = len(r.text)
		r.write(sign)
		r.signEnd = len(r.text)
		return
	}
	r.addIcon(attr(n, "alt"), source)
	if isFall(source) || attr(n, "alt") == "Decrease" {
		r.Links = append(r.Links, doc.Link{Start: len(r.text), End: len(r.text), Aside: &doc.Aside{Says: doc.Fall}})
	}
}

// signOf gives the character that a picture stands for, as 𝄪 for "double sharp"; or "".
func signOf(label string) string {
	signs := lang.PictureSigns.Any()
	if !signs.Has(label) {
		return ""
	}
	at := slices.IndexFunc(signs.Lines, func(line lang.Line) bool { return slices.Contains(line.Words, label) })
	return signs.Lines[at].Key
}

// cutClosingMark takes the picture of a dagger off the end of the text.
func (r *textReader) cutClosingMark() {
	if r.signStart == 0 || r.signEnd != len(r.text) || r.inItem {
		return
	}
	sign := strings.TrimSpace(string(r.text[r.signStart:]))
	isInLink := slices.ContainsFunc(r.Links, func(link doc.Link) bool { return link.End > r.signStart })
	if strings.Contains(markSigns, sign) && !isInLink {
		r.text, r.closingMark = r.text[:r.signStart], sign
	}
}

// isFall knows a downward arrow by the name of its file, which is the address's end.
func isFall(source string) bool {
	file := source[strings.LastIndexByte(source, '/')+1:]
	isDecrease := strings.HasPrefix(file, "Decrease") || strings.Contains(file, "-Decrease")
	return isDecrease || strings.Contains(file, "Arrow_Down") || strings.Contains(file, "downarrow")
}

func (r *textReader) addIcon(label, source string) {
	startsLine := len(r.text) == 0 || r.gap == '\n'
	if startsLine {
		r.flagEnd = len(r.text) + 1
	}
	r.icons = append(r.icons, icon{label: label, title: r.target, source: source, at: len(r.text), startsLine: startsLine})
}

// isMissingFlag finds the link with a flag's label that a wiki shows where it lacks the picture, as mirrors do.
func isMissingFlag(link *html.Node) bool {
	hasOnlyText := link.FirstChild != nil && link.FirstChild.Type == html.TextNode && link.FirstChild == link.LastChild
	return hasOnlyText && strings.Contains(attr(link, "title"), ":Flag of ")
}

func (r *textReader) writeIcons() {
	r.text, r.Links = r.text[:0], r.Links[:0]
	for _, icon := range slices.CompactFunc(r.icons, icon.isLike) {
		if icon.label == "" || fileName().MatchString(icon.label) {
			icon.label = icon.title
		}
		start := len(r.text) + min(len(r.text), 1)
		r.gap = '\n'
		r.write(icon.label)
		if icon.title != "" && start < len(r.text) {
			r.Links = append(r.Links, doc.Link{Start: start, End: len(r.text), Title: icon.title})
		}
	}
	r.icon, r.List = true, true
}
