package openie

import (
	"strings"

	"github.com/wikitab/wikitab/internal/text/nlp/text"
)

var (
	negations = text.Set("not n't never no neither nor none nobody nothing longer hardly scarcely")
	// They join a sentence to others, and mean nothing in a fact that stands alone.
	connectives = text.Set(`also however then later thus therefore moreover furthermore meanwhile nevertheless nonetheless
		instead additionally subsequently eventually finally soon afterwards afterward consequently hence indeed though likewise
		similarly thereafter here there`)
	particles      = text.Set("in on up out off down back away over ahead forward along")
	takes          = text.Set("take takes took taken taking")
	demonstratives = text.Set("this that these those such")
	// With a preposition at the start of a sentence, they are connectives too: "In addition".
	transitions   = text.Set("addition example instance turn fact result contrast comparison particular general meantime")
	intransitives = text.Set(`went came left returned retired resigned died fell lost won survived recovered married
		graduated arrived stopped agreed refused`)
	// After a passive and "and", these are seldom passives too: "was sold to Leeds and played for two years".
	doings = text.Set(`played worked served lived died moved returned appeared competed graduated retired finished studied
		remained participated starred performed debuted resigned continued stayed travelled traveled started scored settled`)
	namings  = text.Set("called named titled entitled nicknamed dubbed")
	examples = text.Set("such including like especially than")
	// These are connectives only at the edge of a clause: not in "too late" or "has yet to win".
	edgeWords = text.Set("so yet too")
	// What they say is true of the event before them, and not of its subject.
	results = text.Set(`making meaning resulting leaving causing allowing bringing giving leading prompting marking
		forcing starring featuring including following`)
	honorifics = text.Set("mr mr. mrs mrs. ms ms. miss dr dr. sir dame messrs. st. lord lady")
	plurals    = text.Set("they them their")
	speakers   = text.Set("i we you me us my our your")
	unreal     = text.Set("would could might may should must 'd ought")
	conditions = text.Set("if unless whether provided providing assuming supposing lest")
	hedges     = text.Set("allegedly reportedly supposedly purportedly reputedly apparently seemingly presumably ostensibly arguably")
	doubts     = text.Set("possibly probably perhaps maybe likely unlikely")
	timeMarks  = text.Set("once until when before")
	// What follows these has happened.
	realMarks = text.Set(`after before while whilst when since because as although though despite whereas where once upon
		by until on for with`)
	// What follows these is somebody's word.
	sayings = inflected(`add state report announce note explain confirm reveal recall show indicate claim allege argue
		assert believe estimate suggest insist maintain contend conclude acknowledge declare observe mention discover
		learn realize prove comment remark warn predict agree rule point emphasise emphasize stress assume theorize recognise
		recognize complain respond caution notice demonstrate determine speculate postulate boast disclose concede`,
		`say says said saying tell tells told telling write writes wrote writing shown find finds found
		think thinks thought admit admits admitted testified know knows knew known feel feels felt
		mean means meant understand understands understood reply replies replied imply implies implied`)
	// In the passive or with an infinitive, they report.
	opinions = text.Set(`said believed thought rumored rumoured reported alleged claimed claims claim supposed reputed
		presumed assumed suspected accused considered seem seems seemed appear appears appeared estimated expected`)
	// What was to come after these may never have come: "died before he finished it".
	endings = inflected("die end kill murder stop cancel abandon collapse close destroy arrest capture expire retire resign fail",
		"stopped cancelled sank fell withdrew broke ran left")
	// Their subjects or objects act only together.
	mutual = text.Set("married marry divorced separated met meet merged split together each respectively both")
	wholes = text.Set(`consists consisted consist comprises comprised comprise composed divided split totals totalling
		connects connected links`)
	calendar = text.Set("january february march april may june july august september october november december")
	pointers = text.Set("he she it they him her them this that these those there both others one")
)

var (
	singulars    = map[string]string{"are": "is", "were": "was", "have": "has", "do": "does"}
	contractions = map[string]string{"'re": "are", "'ve": "have", "'ll": "will", "'m": "am"}
)

// inflected gives the forms of regular verbs, and some more.
func inflected(regular, more string) map[string]bool {
	forms := text.Set(more)
	for verb := range strings.FieldsSeq(regular) {
		stem := strings.TrimSuffix(verb, "e")
		forms[verb], forms[verb+"s"], forms[stem+"ed"], forms[stem+"ing"] = true, true, true, true
	}
	return forms
}

const irregularVerbs = `
	being:was having:had doing:did going:went becoming:became beginning:began breaking:broke bringing:brought building:built
	buying:bought catching:caught choosing:chose coming:came cutting:cut dealing:dealt drawing:drew driving:drove dying:died
	eating:ate falling:fell feeling:felt fighting:fought finding:found fleeing:fled flying:flew getting:got giving:gave
	growing:grew hearing:heard hitting:hit holding:held keeping:kept knowing:knew laying:laid leading:led leaving:left
	lending:lent letting:let losing:lost lying:lay making:made meaning:meant meeting:met overcoming:overcame overseeing:oversaw
	overtaking:overtook paying:paid putting:put quitting:quit reading:read riding:rode rising:rose running:ran saying:said
	seeing:saw seeking:sought selling:sold sending:sent setting:set shooting:shot singing:sang sinking:sank sitting:sat
	speaking:spoke spending:spent splitting:split spreading:spread standing:stood stealing:stole striking:struck sweeping:swept
	swimming:swam taking:took teaching:taught telling:told thinking:thought throwing:threw tying:tied undergoing:underwent
	undertaking:undertook wearing:wore winning:won withdrawing:withdrew writing:wrote beating:beat bearing:bore costing:cost
	feeding:fed casting:cast broadcasting:broadcast hiding:hid forbidding:forbade agreeing:agreed freeing:freed
	rebuilding:rebuilt rewriting:rewrote upsetting:upset tearing:tore shaking:shook sticking:stuck hanging:hung spinning:spun
	drinking:drank sleeping:slept blowing:blew forgetting:forgot understanding:understood shutting:shut hurting:hurt bidding:bid
	shedding:shed arising:arose digging:dug swearing:swore sliding:slid ringing:rang binding:bound freezing:froze
	upholding:upheld`

var irregularPasts = func() map[string]string {
	pasts := map[string]string{}
	for pair := range strings.FieldsSeq(irregularVerbs) {
		participle, past, _ := strings.Cut(pair, ":")
		pasts[participle] = past
	}
	return pasts
}()

// pastOf gives "scored" for "scoring".
func pastOf(participle string) string {
	stem, ok := strings.CutSuffix(participle, "ing")
	if past, irregular := irregularPasts[strings.TrimPrefix(participle, "co-")]; irregular {
		return strings.TrimSuffix(participle, strings.TrimPrefix(participle, "co-")) + past
	}
	switch n := len(stem); {
	case !ok || n < 2:
		return participle
	case stem[n-1] == 'y' && !strings.ContainsRune("aeiou", rune(stem[n-2])):
		return stem[:n-1] + "ied"
	}
	return stem + "ed"
}
