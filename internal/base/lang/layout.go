package lang

// Headers, by what they show of a table's layout.
var (
	PropertyHeaders = newList("property-headers")
	AxisHeaders     = newList("axis-headers")
	ResultTitles    = newList("result-titles")
	ContestHeaders  = newList("contest-headers")
)
