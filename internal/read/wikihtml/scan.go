package wikihtml

import "bytes"

// block is a heading, a table or a list, as a stretch of the page's bytes.
type block struct {
	start, end int
	level      int  // of a heading; 0 for the others
	isText     bool // a list or a paragraph, which only the scan for lists finds
}

// container is an open div or table.
type container struct {
	start   int
	blocks  int // how many blocks came before it
	role    role
	isTable bool
	isMatch bool // it may be a match report
	headed  bool // it has a header cell or bold text of its own
}

// scanner finds the headings and the tables that may hold data, so that only those need parsing.
type scanner struct {
	tags
	blocks   []block
	language string

	open         []container
	tables       []int // the indexes of the tables in open
	lastData     int   // where the last wikitable starts
	heading      block
	inContent    bool
	findsMatches bool
	done         bool
}

func scan(data []byte) (*scanner, error) {
	s := &scanner{tags: tags{data: data}, findsMatches: true}
	for !s.done && s.next() {
		if s.closing {
			s.closeTag()
			continue
		}
		s.openTag()
		if len(s.open) > maxNesting {
			return nil, errNesting
		}
	}
	switch {
	case s.named.end == 0 || bytes.IndexByte(data[:min(len(data), 512)], 0) >= 0:
		return nil, ErrNotHTML
	case len(s.tables) > 0 && !s.done:
		return nil, errCutOff
	}
	for len(s.tables) > 0 {
		s.closeTable()
	}
	s.dropIdleHeadings()
	return s, nil
}

func (s *scanner) openTag() {
	switch s.name()[0] | 0x20 {
	case 'd':
		if s.is("div") {
			s.push(false)
		}
	case 't':
		if s.is("th") {
			s.markHeaded()
		} else if s.is("table") {
			s.push(true)
		} else if s.is("textarea") {
			s.rawText()
		}
	case 'b':
		if s.is("b") {
			s.markHeaded()
		} else if s.is("body") {
			s.language = s.attr("lang")
		}
	case 's':
		if s.is("script") || s.is("style") {
			s.rawText()
		}
	case 'h':
		if level := s.headingLevel(); level > 0 {
			s.heading = block{start: s.start, level: level}
		}
	}
}

func (s *scanner) closeTag() {
	switch s.name()[0] | 0x20 {
	case 'd':
		// Inside a table, an end tag cannot reach a div outside it.
		if s.is("div") && len(s.open) > 0 && !s.open[len(s.open)-1].isTable {
			s.pop()
		}
	case 't':
		if s.is("table") && len(s.tables) > 0 {
			s.closeTable()
		}
	case 'b':
		s.done = s.is("body")
	case 'h':
		if s.headingLevel() > 0 && s.heading.level > 0 {
			s.heading.end = s.end
			s.blocks = append(s.blocks, s.heading)
			s.heading = block{}
		}
	}
}

func (s *scanner) headingLevel() int {
	if len(s.name()) == 2 && s.name()[1] >= '2' && s.name()[1] <= '6' {
		return int(s.name()[1] - '0')
	}
	return 0
}

func (s *scanner) markHeaded() {
	if len(s.tables) > 0 {
		s.open[s.tables[len(s.tables)-1]].headed = true
	}
}

func (s *scanner) push(isTable bool) {
	var id, class, ariaRole, language []byte
	for key, value := range s.attrs {
		switch key, value := s.bytes(key), s.bytes(value); {
		case class == nil && equalFold(key, "class"):
			class = value
		case id == nil && equalFold(key, "id"):
			id = value
		case ariaRole == nil && equalFold(key, "role"):
			ariaRole = value
		case language == nil && equalFold(key, "lang"):
			language = value
		}
	}
	role := roleOf(isTable, string(id), string(class), string(ariaRole))
	if role == content {
		if s.inContent {
			role = plain
		} else { // what came before was the skin
			*s = scanner{tags: s.tags, heading: s.heading, inContent: true, findsMatches: s.findsMatches}
		}
	}
	if s.language == "" && len(language) > 0 && (role == content || hasClass(string(class), "mw-parser-output")) {
		s.language = string(language)
	}
	if isTable {
		s.tables = append(s.tables, len(s.open))
	}
	if role == wikitable {
		s.lastData = s.start
	}
	opened := container{start: s.start, blocks: len(s.blocks), role: role, isTable: isTable}
	opened.isMatch = s.findsMatches && isMatchBox(string(class))
	s.open = append(s.open, opened)
}

func (s *scanner) closeTable() {
	index := s.tables[len(s.tables)-1]
	s.tables = s.tables[:len(s.tables)-1]
	for len(s.open) > index {
		s.pop()
	}
}

func (s *scanner) pop() {
	top := s.open[len(s.open)-1]
	s.open = s.open[:len(s.open)-1]
	switch {
	case top.role == content:
		s.done = true
	case top.role == box && s.lastData > top.start:
		s.blocks = append(s.blocks[:top.blocks], block{start: top.start, end: s.end})
	case top.role.isApart() && !top.isMatch:
		s.blocks = s.blocks[:top.blocks]
	case top.isMatch || top.role == wikitable || top.headed && top.role != shell:
		s.blocks = append(s.blocks[:top.blocks], block{start: top.start, end: s.end})
	}
}

// dropIdleHeadings keeps only the headings that stand over another kind of block.
func (s *scanner) dropIdleHeadings() {
	kept, tablesEnd := s.blocks[:0], 0
	for _, b := range s.blocks {
		for b.level > 0 && len(kept) > tablesEnd && kept[len(kept)-1].level >= b.level {
			kept = kept[:len(kept)-1]
		}
		kept = append(kept, b)
		if b.level == 0 {
			tablesEnd = len(kept)
		}
	}
	s.blocks = kept[:tablesEnd]
}
