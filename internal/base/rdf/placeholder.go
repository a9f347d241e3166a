package rdf

// Fill gives the value of a {{name}}, which stands in a string or else in an IRI or a prefixed name.
type Fill func(name string, inString bool) (string, error)

// FillWith lets the document have placeholders. A value becomes a part of its token, and is never read as syntax.
func (r *Reader) FillWith(fill Fill) { r.fill = fill }

// placeholderAt is the name in the {{name}} that starts a number of bytes ahead, or "".
func (s *scanner) placeholderAt(ahead int) string {
	if s.fill == nil || s.peek(ahead) != '{' || s.peek(ahead+1) != '{' {
		return ""
	}
	var name []byte
	for ahead += 2; s.sees(ahead, inLocalName); ahead++ {
		name = append(name, byte(s.peek(ahead)))
	}
	if s.peek(ahead) != '}' || s.peek(ahead+1) != '}' {
		return ""
	}
	return string(name)
}

// placeholder moves the value of a placeholder into the token, if one comes next.
func (s *scanner) placeholder(inString bool) bool {
	name := s.placeholderAt(0)
	if name == "" {
		return false
	}
	value, err := s.fill(name, inString)
	if err != nil {
		s.fail("%v", err)
	}
	for range len("{{}}") + len(name) {
		s.next()
	}
	s.text = append(s.text, value...)
	return true
}
