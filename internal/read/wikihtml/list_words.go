package wikihtml

// The words that help to find an item's head.
var (
	// honorifics stand before a linked name.
	honorifics = lazyWords(`the sir dame lord lady dr prof professor rev reverend hon rt mr mrs ms st saint king queen prince princess pope president
		gen general lt lieutenant col colonel maj major capt captain admiral sgt sergeant brigadier commander senator judge bishop
		dom d dona frei padre papa rei rainha`)
	// connectors lead from a head to a remark on it, and make no sentence.
	connectors = lazyWords(`as by with for from feat. ft. featuring aka a.k.a. como por com als von mit par avec con`)
	// clauseWords start a clause on the word before.
	clauseWords = lazyWords(`a an the who which whose que um uma der die das qui che`)
	// verbs show a sentence.
	verbs = lazyWords(`is are was were has have had denotes denote indicates indicate é são foi foram indica ist sind war`)
	// outcomes stand before an award, and name none.
	outcomes = lazyWords(`won winner nominated nominee nomination pending venceu vencedor vencedora indicado indicada indicação gewonnen nominiert`)
	// updateWords show a remark on how recent the page is.
	updateWords = lazyWords(`updated update retrieved accessed atualizado atualizada atualização`)
	// openers start a sentence or a remark, and no name.
	openers = lazyWords(`in on at as after before during since from for with by if when while however also see it he she they this these there
		no note notes source sources total none n/a vacant unknown tba tbd em na nas nos após desde ver veja nota fonte im am seit siehe`)
	// particles are the small words of names, titles and bylines.
	particles = lazyWords(`of the and in on at for to a an with de da do das dos e em y la le el del della di du des van von der den und et al bin ibn
		ed eds editor editors org orgs hrsg и`)
)
