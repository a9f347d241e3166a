package lang

// The lists of a language's file. languages/en.txt says what each is for, and languages/_domain.txt does for its own.

// Numbers and dates.
var (
	Habits         = newList("habits")
	Months         = newList("months")
	Weekdays       = newList("weekdays")
	DateWords      = newList("date-words")
	YearSigns      = newList("year-signs")
	DaySigns       = newList("day-signs")
	Eras           = newList("era")
	FirstYear      = newList("first-year")
	OtherCalendar  = newList("other-calendar")
	AgeWords       = newList("age-words")
	Hemispheres    = newList("hemispheres")
	OtherGlobes    = newList("other-globes")
	YearEndings    = newList("year-endings")
	BeforeClock    = newList("before-clock")
	UntilNow       = newList("until-now")
	OpenEnds       = newList("open-ends")
	VagueTimes     = newList("vague-times")
	OtherEras      = newList("other-eras")
	OrdinalEndings = newList("ordinal-endings")
	OrdinalSigns   = newList("ordinal-signs")
	OrdinalLetters = newList("ordinal-letters")
	Scales         = newList("scale")
	AfterScale     = newList("after-scale")
	Counters       = newList("counters")
	Placeholders   = newList("placeholders")
	True           = newList("true")
	False          = newList("false")
)

// Units.
var (
	Units       = newList("unit")
	OwnUnits    = newList("own-unit")
	Dollars     = newList("dollar")
	Per         = newList("per")
	BeforeUnit  = newList("before-unit")
	UnitRow     = newList("unit-row")
	HeaderUnits = newList("header-units")
)

// Headers, by what their columns hold.
var (
	TimeHeaders     = newList("time-headers")
	CountHeaders    = newList("count-headers")
	LengthHeaders   = newList("length-headers")
	CodeHeaders     = newList("code-headers")
	SerialHeaders   = newList("serial-headers")
	IDHeaders       = newList("id-headers")
	RankHeaders     = newList("rank-headers")
	HeightHeaders   = newList("height-headers")
	DurationHeaders = newList("duration-headers")
	TimingHeaders   = newList("timing-headers")
	ClockHeaders    = newList("clock-headers")
	BoutHeaders     = newList("bout-headers")
	GapHeaders      = newList("gap-headers")
	PercentHeaders  = newList("percent-headers")
	OversHeaders    = newList("overs-headers")
	ChangeHeaders   = newList("change-headers")
	RateHeaders     = newList("rate-headers")
	ClassHeaders    = newList("class-headers")
	RegionHeaders   = newList("region-headers")
	PlaceHeaders    = newList("place-headers")
	NameHeaders     = newList("name-headers")
	FootnoteMarks   = newList("footnote-marks")
	BeforeAmount    = newList("before-amount")
	AfterAmount     = newList("after-amount")
	AroundMonth     = newList("around-month")
	RoundEndings    = newList("round-endings")
)

// Cells.
var (
	Conjunctions     = newList("conjunctions")
	CellConjunctions = newList("cell-conjunctions")
	Joiners          = newList("joiners")
	BeforeOpponent   = newList("before-opponent")
	ListTitles       = newList("list-titles")
	PartTitles       = newList("part-titles")
	PartTitleStarts  = newList("part-title-starts")
	NumberTitles     = newList("number-titles")
	NationalTeams    = newList("national-teams")
	Versions         = newList("versions")
	DittoMarks       = newList("ditto-marks")
	LinkLabels       = newList("link-labels")
	BlankPictures    = newList("blank-pictures")
	AspectTitles     = newList("aspect-titles")
	SeasonTitles     = newList("season-titles")
	NationHeaders    = newList("nation-headers")
	TeamHeaders      = newList("team-headers")
)

// Rows that are no data.
var (
	Totals        = newList("totals")
	WeakTotals    = newList("weak-totals")
	Subtotals     = newList("subtotals")
	BeforeTotal   = newList("before-total")
	Summaries     = newList("summaries")
	WeakSummaries = newList("weak-summaries")
	Seasons       = newList("seasons")
	Turnouts      = newList("turnouts")
	BoldWords     = newList("bold-words")
	MatchHeaders  = newList("match-headers")
	ShootOuts     = newList("shoot-outs")
	Legends       = newList("legends")
	Successions   = newList("successions")
	SheetNotes    = newList("sheet-notes")
)

// Headings over lists.
var (
	ApparatusHeadings    = newList("apparatus-headings")
	BibliographyHeadings = newList("bibliography-headings")
	WorksHeadings        = newList("works-headings")
	HeadingQualifiers    = newList("heading-qualifiers")
)

// Headings that are values.
var (
	TimeHeadings  = newList("time-headings")
	PlaceHeadings = newList("place-headings")
)

// A list's items.
var (
	Honorifics     = newList("honorifics")
	Connectors     = newList("connectors")
	BeforeRole     = newList("before-role")
	ClauseStarts   = newList("clause-starts")
	Verbs          = newList("verbs")
	Outcomes       = newList("outcomes")
	Updates        = newList("updates")
	SentenceStarts = newList("sentence-starts")
	Particles      = newList("particles")
	ItemNotes      = newList("item-notes")
	TitleEndings   = newList("title-endings")
)

// The wiki.
var (
	Namespaces        = newList("namespaces")
	ContentNamespaces = newList("content-namespace")
	NavigationClasses = newList("navigation-classes")
	MatchClasses      = newList("match-classes")
	TeamClasses       = newList("team-classes")
	BoxClasses        = newList("box-classes")
	NoListClasses     = newList("no-list-classes")
	NoTextClasses     = newList("no-text-classes")
	NoProseClasses    = newList("no-prose-classes")
	UnspokenClasses   = newList("unspoken-classes")
	CitationClasses   = newList("citation-classes")
)

// Choosing a property.
var (
	LittleWords = newList("little-words")
	IdleAsides  = newList("idle-asides")
	Auxiliaries = newList("auxiliaries")
	Relations   = newList("relation")
	Meanings    = newList("meaning")
	Topics      = newList("topic")
)

// Domain.
var (
	OtherDollarNames  = newList("other-dollar-names")
	OtherDollarPlaces = newList("other-dollar-places")
	OtherDollarSigns  = newList("other-dollar-signs")
	ContainerTypes    = newList("container-types")
	RowTypes          = newList("row-types")
	RowDomains        = newList("row-domains")
	NamedTypes        = newList("named-types")
	VagueTypes        = newList("vague-types")
)
