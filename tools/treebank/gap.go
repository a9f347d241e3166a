package treebank

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"strconv"
	"strings"
)

// Puzzle is a record of GAP: a pronoun, and two names that it may stand for.
type Puzzle struct {
	Text, Title string
	Pronoun     Phrase
	Names       [2]Phrase
}

// Phrase is some words of a puzzle.
type Phrase struct {
	Text    string
	Offset  int
	IsRight bool
}

// ReadGAP reads one of GAP's files. Their text is ASCII, so its offsets are in bytes.
func ReadGAP(path string) ([]Puzzle, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var puzzles []Puzzle
	for i, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		puzzle, err := readPuzzle(strings.Split(strings.TrimSpace(line), "\t"))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+2, err)
		}
		puzzles = append(puzzles, puzzle)
	}
	return puzzles, nil
}

func readPuzzle(fields []string) (Puzzle, error) {
	if len(fields) != 11 {
		return Puzzle{}, errors.New("a record must have 11 fields")
	}
	var phrases [3]Phrase
	for i, column := range [...]int{2, 4, 7} {
		offset, err := strconv.Atoi(fields[column+1])
		if err != nil {
			return Puzzle{}, err
		}
		phrases[i] = Phrase{fields[column], offset, fields[column+2] == "TRUE"}
	}
	_, title, _ := strings.Cut(fields[10], "/wiki/")
	if plain, err := url.PathUnescape(title); err == nil {
		title = plain
	}
	return Puzzle{fields[1], strings.ReplaceAll(title, "_", " "), phrases[0], [2]Phrase(phrases[1:])}, nil
}
