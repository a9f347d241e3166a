package coref

import (
	"strings"

	"github.com/wikitab/wikitab/internal/base/lang"
)

type gender uint8

const (
	unknown gender = iota
	male
	female
)

// family is the pronouns that can stand for the same things.
type family uint8

const (
	heOrShe family = iota + 1
	it
	they
)

type pronoun struct {
	family    family // 0 for any other word
	gender    gender
	reflexive bool
}

func pronounOf(lower string) pronoun {
	reflexive := strings.HasSuffix(lower, "self") || lower == "themselves"
	switch lower {
	case "he", "him", "his", "himself":
		return pronoun{heOrShe, male, reflexive}
	case "she", "her", "hers", "herself":
		return pronoun{heOrShe, female, reflexive}
	case "it", "its", "itself":
		return pronoun{it, unknown, reflexive}
	case "they", "them", "their", "theirs", "themselves":
		return pronoun{they, unknown, reflexive}
	}
	return pronoun{}
}

// honorific tells a word in small letters that can stand before a person's name and is no part of it.
func honorific(lower string) (g gender, is bool) {
	switch strings.TrimSuffix(lower, ".") {
	case "mr", "sir", "lord", "king", "prince", "duke", "earl", "count", "baron", "emperor", "pope", "tsar", "sultan",
		"father", "brother", "uncle":
		return male, true
	case "mrs", "ms", "miss", "madame", "dame", "lady", "queen", "princess", "duchess", "countess", "baroness", "empress",
		"mother", "sister", "aunt":
		return female, true
	case "dr", "prof", "professor", "president", "senator", "governor", "general", "captain", "colonel", "admiral", "judge", "rev":
		return unknown, true
	}
	return unknown, false
}

func genderOfNoun(lower string) gender {
	switch lower {
	case "man", "boy", "son", "husband", "boyfriend", "nephew", "grandfather", "grandson", "stepfather", "widower", "businessman":
		return male
	case "woman", "girl", "daughter", "wife", "girlfriend", "niece", "grandmother", "granddaughter", "stepmother", "widow",
		"actress", "mistress", "née":
		return female
	}
	g, _ := honorific(lower)
	return g
}

// isRelative tells a noun for someone who may well have another's surname.
func isRelative(lower string) bool { return isAmong(lang.Relatives, lower) }

// isPersonNoun tells a noun by which a biography brings in somebody without a name.
func isPersonNoun(lower string) bool {
	return isAmong(lang.PersonNouns, lower) || isRelative(lower) || genderOfNoun(lower) != unknown
}

func isAmong(list *lang.List, lower string) bool { return list.In(lang.English).Has(lower) }

// isParticle tells the first word of a surname such as "van Dyke".
func isParticle(word string) bool {
	switch word {
	case "Von", "von", "Van", "van", "De", "de", "Del", "del", "Di", "di", "Da", "da", "Le", "La", "Du", "du":
		return true
	}
	return false
}

func isGeneration(word string) bool {
	word = strings.TrimSuffix(word, ".")
	return word == "Jr" || word == "Sr" || word != "" && strings.Trim(word, "IVX") == ""
}

// isLegalForm tells the last word of an organization's name that prose leaves out.
func isLegalForm(word string) bool {
	switch strings.ReplaceAll(word, ".", "") {
	case "Inc", "Ltd", "Limited", "plc", "Corporation", "Corp", "Company", "FC", "AFC", "AG", "LLC":
		return true
	}
	return false
}

// synonym gives one word for those that a page uses alike for its subject.
func synonym(noun string) string {
	switch noun {
	case "group", "duo", "trio":
		return "band"
	case "movie":
		return "film"
	case "corporation", "firm", "manufacturer":
		return "company"
	case "novel":
		return "book"
	case "show", "sitcom":
		return "series"
	}
	return noun
}
