package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/wikitab/wikitab/internal/model/doc"
	"github.com/wikitab/wikitab/internal/model/passage"
	"github.com/wikitab/wikitab/internal/text/nlp"
	"github.com/wikitab/wikitab/internal/text/nlp/coref"
	"github.com/wikitab/wikitab/internal/text/nlp/linear"
	"github.com/wikitab/wikitab/internal/text/nlp/text"
	"github.com/wikitab/wikitab/tools/treebank"
)

// trainPronouns learns from GAP's development set, GUM's train set, and the names in the pages.
// GAP's validation set and GUM's dev set stay out, for measuring.
func trainPronouns(dir string) (map[string][]byte, error) {
	puzzles, err := treebank.ReadGAP(inText(dir, "gap/gap-development.tsv")[0])
	if err != nil {
		return nil, err
	}
	documents, err := treebank.ReadGUM(inText(dir, "gum/train.conllu")[0])
	if err != nil {
		return nil, err
	}
	skimmed, err := skimGenders(dir)
	if err != nil {
		return nil, err
	}
	return learnPronouns(puzzles, documents, skimmed), nil
}

func learnPronouns(puzzles []treebank.Puzzle, documents []treebank.Annotated, skimmed coref.Genders) map[string][]byte {
	const folds = 5
	gendersWithout := func(fold int) linear.Model {
		genders := maps.Clone(skimmed)
		for i, puzzle := range puzzles {
			for _, name := range puzzle.Names { // GAP chose both to be of the pronoun's gender
				if i%folds != fold {
					genders.Add(name.Text, puzzle.Pronoun.Text)
				}
			}
		}
		return genders.Train()
	}
	var examples []coref.Example
	for fold := range folds {
		genders := gendersWithout(fold)
		for i := fold; i < len(puzzles); i += folds {
			e := puzzleExample(puzzles[i])
			e.Genders = genders
			untitled := e
			untitled.Title = ""
			examples = append(examples, e, untitled)
		}
	}
	genders := gendersWithout(folds)
	for _, document := range documents {
		e := annotatedExample(document)
		e.Genders = genders
		examples = append(examples, e)
	}
	return map[string][]byte{"genders.bin": genders, "pronouns.bin": coref.Train(examples)}
}

func skimGenders(dir string) (coref.Genders, error) {
	all := coref.Genders{}
	return all, eachPage(dir, func(p *doc.Document) coref.Genders {
		var reader nlp.Reader
		reader.StartDocument()
		genders := coref.Genders{}
		for i := range p.Prose {
			genders.Skim(&p.Prose[i].Passage, reader.ReadNames(&p.Prose[i].Passage))
		}
		return genders
	}, func(genders coref.Genders) {
		for name, count := range genders {
			all[strings.Clone(name)] += count
		}
	})
}

// analyse reads a document as the product does, and keeps its sentences.
func analyse(title string, passages []passage.Passage) coref.Example {
	e := coref.Example{Title: title, Passages: passages, Answers: map[coref.Position]coref.Answer{}}
	var reader nlp.Reader
	reader.StartArticle(title)
	for i := range passages {
		for _, s := range reader.Read(&passages[i]) {
			s.Tokens = slices.Clone(s.Tokens)
			e.Sentences = append(e.Sentences, s)
		}
	}
	return e
}

func puzzleExample(puzzle treebank.Puzzle) coref.Example {
	e := analyse(puzzle.Title, []passage.Passage{{Text: puzzle.Text}})
	var answer coref.Answer
	for _, name := range puzzle.Names {
		list := &answer.Wrong
		if name.IsRight {
			list = &answer.Right
		}
		*list = append(*list, coref.Position{Passage: &e.Passages[0], Offset: name.Offset + len(name.Text) - 1})
	}
	e.Answers[coref.Position{Passage: &e.Passages[0], Offset: puzzle.Pronoun.Offset}] = answer
	return e
}

// annotatedExample writes a document's words out again, as one passage. A biography loses its heading, as a page's prose has none.
func annotatedExample(d treebank.Annotated) coref.Example {
	var written strings.Builder
	if d.Title != "" {
		d.Sentences, d.Mentions = d.Sentences[1:], d.Mentions[1:]
	}
	passages := make([]passage.Passage, 1)
	chains, pronouns := map[string][]coref.Position{}, map[coref.Position]string{}
	for i, sentence := range d.Sentences {
		offsets := writeSentence(&written, sentence)
		for _, m := range d.Mentions[i] {
			position := coref.Position{Passage: &passages[0], Offset: offsets[m.Head]}
			chains[m.Chain] = append(chains[m.Chain], position)
			if tag := sentence[m.Head].Tag; (tag == text.PRP || tag == text.PRPS) && m.End == m.Start+1 {
				pronouns[position] = m.Chain
			}
		}
		for j, t := range sentence {
			if position := (coref.Position{Passage: &passages[0], Offset: offsets[j]}); t.Lower == "it" && pronouns[position] == "" {
				pronouns[position] = ""
			}
		}
	}
	passages[0].Text = written.String()
	e := analyse(d.Title, passages)
	for position, chain := range pronouns {
		others := slices.DeleteFunc(slices.Clone(chains[chain]), func(p coref.Position) bool { return p == position })
		e.Answers[position] = coref.Answer{Right: others, Whole: true}
	}
	return e
}

// writeSentence leaves out the marks of footnotes, and ends a heading with a stop. It gives each token's offset.
func writeSentence(written *strings.Builder, sentence []text.Token) []int {
	offsets := make([]int, len(sentence))
	inNote, ended := false, false
	for i, t := range sentence {
		inNote = inNote || t.Text == "[" && i+1 < len(sentence) && sentence[i+1].Tag == text.CD
		isAttached := text.OneOf(t.Tag, text.POS, text.CloseQuote, text.Stop) || i > 0 && sentence[i-1].Tag == text.OpenQuote
		if !inNote && !isAttached {
			written.WriteByte(' ')
		}
		offsets[i] = written.Len()
		if !inNote {
			written.WriteString(t.Text)
			ended = t.Tag == text.Stop || ended && t.Tag.IsPunctuation()
		}
		inNote = inNote && t.Text != "]"
	}
	if !ended {
		written.WriteString(" .")
	}
	return offsets
}

// measurePronouns scores as GAP's scorer does. The resolver gets the raw text, and is not told where the two names are.
func measurePronouns(dir string) (string, error) {
	puzzles, err := treebank.ReadGAP(inText(dir, "gap/gap-validation.tsv")[0])
	if err != nil {
		return "", err
	}
	with, without := scorePuzzles(puzzles, true), scorePuzzles(puzzles, false)
	return fmt.Sprintf("gap-validation with the page's title: %v\ngap-validation without: %v", with, without), nil
}

// scorePuzzles takes a pronoun to stand for a name if the resolver gives both the same referent.
func scorePuzzles(puzzles []treebank.Puzzle, titled bool) (score tally) {
	for _, puzzle := range puzzles {
		if !titled {
			puzzle.Title = ""
		}
		e := puzzleExample(puzzle)
		resolver := coref.New(e.Title, e.Passages)
		var found [3]string // for the two names and the pronoun
		for _, s := range e.Sentences {
			for i, referent := range resolver.Next(&s) {
				for j, phrase := range [...]treebank.Phrase{puzzle.Names[0], puzzle.Names[1], puzzle.Pronoun} {
					if t := &s.Tokens[i]; t.Start < phrase.Offset+len(phrase.Text) && phrase.Offset < t.End && found[j] == "" {
						found[j] = referent.Text
					}
				}
			}
		}
		for j, name := range puzzle.Names {
			given := found[j] != "" && found[j] == found[2]
			score.add(given, name.IsRight)
		}
	}
	return score
}
