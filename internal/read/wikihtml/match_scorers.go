package wikihtml

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/wikitab/wikitab/internal/base/lang"
	"github.com/wikitab/wikitab/internal/model/doc"
)

// This file parts a team's goals from its cards and missed penalties. A report lists them together, and only their icons differ.

// incident is an icon with the minutes after it, which end at a place in the cell's text.
type incident struct {
	icon
	end int
}

func (i icon) isNoGoal() bool {
	file := strings.ToLower(i.source[strings.LastIndexByte(i.source, '/')+1:])
	return slices.ContainsFunc(lang.NoGoalPictures.Any().All, func(part string) bool { return strings.Contains(file, part) })
}

// addScorers puts what is no goal among the details, with the label of its icon.
func (m *matchReport) addScorers(name string, n *html.Node) {
	cell := m.cell(n)
	if lang.InningsWords.Any().FoundIn(cell.Text) {
		m.noGoals = append(m.noGoals, cell)
		return
	}
	icons := m.text.icons
	if m.text.icon || !slices.ContainsFunc(icons, icon.isNoGoal) { // of icons alone, the labels are the text
		m.add(name, cell)
		return
	}
	scorers := &doc.Cell{List: cell.List}
	start := 0
	for _, line := range cellLines(cell) {
		end := start + len(line.Text)
		player, incidents := splitIncidents(cell, start, end, icons)
		start = end + len("\n")
		var goals []string
		for _, event := range incidents {
			minutes := strings.Trim(cell.Text[event.at:event.end], " ,\n")
			if event.isNoGoal() {
				m.noGoals = append(m.noGoals, &doc.Cell{Text: strings.TrimSpace(player.Text+" "+minutes) + " (" + event.label + ")"})
			} else {
				goals = append(goals, minutes)
			}
		}
		if len(goals) == len(incidents) {
			appendLine(scorers, line)
		} else if len(goals) > 0 {
			player.Text = strings.TrimSpace(player.Text + " " + strings.Join(goals, ", "))
			appendLine(scorers, player)
		}
	}
	m.add(name, scorers)
}

// splitIncidents cuts a line of a cell at its icons. The player is what stands before the first.
func splitIncidents(cell *doc.Cell, start, end int, icons []icon) (player *doc.Cell, incidents []incident) {
	playerEnd, from := end, start
	for _, i := range icons {
		if i.startsLine && i.at > 0 { // the line break comes only with the text after it
			i.at++
		}
		isFlag := i.at == start && !i.isNoGoal()
		if i.at < from || i.at > end || isFlag {
			continue
		}
		from = i.at
		if len(incidents) == 0 {
			playerEnd = i.at
		} else {
			incidents[len(incidents)-1].end = i.at
		}
		incidents = append(incidents, incident{i, end})
	}
	return stretchOf(cell, start, playerEnd), incidents
}

func appendLine(cell, line *doc.Cell) {
	if cell.Text != "" {
		cell.Text += "\n"
	}
	for _, link := range line.Links {
		link.Start += len(cell.Text)
		link.End += len(cell.Text)
		cell.Links = append(cell.Links, link)
	}
	cell.Text += line.Text
}
