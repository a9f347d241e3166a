package value

// Tally counts what the values of a column look like.
type Tally struct {
	All, Numbers, Times int
	Kinds               [kindCount]int
	Years               int // numbers that could be years
	Remote              int // numbers that are no recent year
	Plain               int // numbers of three digits or more that have no separator
	Commas              int // doubtful numbers that have a comma
	Fractions           int // numbers that have one beyond doubt
	Bracketed           int // numbers that are negative by their brackets, or by a minus behind them
	Money               int // those of them that are plainly amounts
	Percents            int
	Versions            int // like 1.2.3
	Lists               int // like 1, 2, 5
	Clues               [EitherOrder + 1]int
}

// Add counts in another part of the column.
func (t *Tally) Add(o Tally) {
	t.All += o.All
	t.Numbers += o.Numbers
	t.Times += o.Times

	t.Years += o.Years
	t.Remote += o.Remote
	t.Plain += o.Plain
	t.Commas += o.Commas
	t.Fractions += o.Fractions
	t.Bracketed += o.Bracketed
	t.Money += o.Money
	t.Percents += o.Percents
	t.Versions += o.Versions
	t.Lists += o.Lists
	for kind, n := range o.Kinds {
		t.Kinds[kind] += n
	}
	for clue, n := range o.Clues {
		t.Clues[clue] += n
	}
}

// Mostly tells whether at least half of the values are of one kind.
func (t Tally) Mostly(kind Kind) bool { return t.Kinds[kind] > 0 && 2*t.Kinds[kind] >= t.All }

// IsNumeric tells whether the column is one of numbers.
func (t Tally) IsNumeric() bool { return t.Mostly(Number) && t.Versions == 0 }

// Mark is the decimal mark that the clues speak for. A stray typo does not outvote a column of doubtful numbers.
func (t Tally) Mark() Clue {
	points, commas, doubtful := t.Clues[DecimalPoint], t.Clues[DecimalComma], t.Clues[EitherMark]
	switch {
	case points > 2*commas && 4*points >= doubtful:
		return DecimalPoint
	case commas > 2*points && 4*commas >= doubtful:
		return DecimalComma
	}
	return NoClue
}

// Order is the order of day and month that a column shows: none if it has both, and otherwise if it has neither.
func (t Tally) Order(otherwise Clue) Clue {
	switch days, months := t.Clues[DayFirst], t.Clues[MonthFirst]; {
	case days > 0 && months > 0:
		return NoClue
	case days > 0:
		return DayFirst
	case months > 0:
		return MonthFirst
	}
	return otherwise
}
