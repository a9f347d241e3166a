package lang

// ColumnName is a name for a column that its page leaves unnamed.
type ColumnName uint8

// The names, in the order of the list column-names.
const (
	NoName  ColumnName = iota
	OwnName            // of the thing that a row is about
	ValueName
	ItemName
	NumberName
	RankName
	ChangeName
	YearName
	SeasonName
	DateName
	TimeName
	CountryName
	LocationName
	ImageName
	TeamName
	CompetitorName
	OpponentName
	EventName
	HeightName
	RecordName
	HolderName
	PeriodName
	ScoreName
	FlagName
	TotalName
	ResultName
)

// In gives the name in a language, or in English if the language lacks the list. NoName has none.
func (n ColumnName) In(code string) string {
	words := columnNames.In(code).All
	if len(words) != int(ResultName) {
		words = columnNames.In(English).All
	}
	return words[n-1]
}
