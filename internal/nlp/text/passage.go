// Package text cuts English prose into sentences and tokens, which keep their offsets and their editors' links.
package text

// Span is a stretch of a passage, in bytes.
type Span struct{ Start, End int }

// Link is a stretch that an editor has linked to an article.
type Link struct {
	Span
	Title string
}

// Passage is a paragraph of prose. Its links are in order, and so are its italics.
type Passage struct {
	Text    string
	Links   []Link
	Italics []Span
}
