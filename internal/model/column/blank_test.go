package column

import (
	"strings"
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func TestBlankHeadersAreNamedByTheirValues(t *testing.T) {
	for want, columns := range map[string][]string{
		"No.|country|Player":                    {"No.: 7; 9", ": [[Spain]]; [[Japan]]", "Player: Ida Marsh; Eva Holt"},
		"rank|name|Pts":                         {": 1; 2; 2; 4; 5", ": Orm; Velmar; Norby; Ask; Elm", "Pts: 9; 7; 7; 3; 1"},
		"number|Site|Area":                      {": 1; 2; 3; 4", "Site: Orm; Velmar; Norby; Ask", "Area: 9; 12; 7; 3"},
		"year|Births":                           {": 1990; 1991; 1992", "Births: 9; 7; 8"},
		"competitor 1|Score|competitor 2":       {": [[Spain]]", "Score: 3–0", ": [[Japan]]"},
		"Gold|Gold result|Silver|Silver result": {"Gold: Ida Marsh", ": 7.19", "Silver: Eva Holt", ": 7.02"},
		"number|Site":                           {": 4; 5; 7; 6; 7; 8", "Site: Orm; Velmar; Norby; Ask; Elm; Oster"},
		"Site|date":                             {"Site: Orm; Velmar", ": 1 May 1990; 2 May 1991"},
		"Gold|Silver|total":                     {"Gold: 3; 1; 0", "Silver: 2; 0; 4", ": 5; 1; 4"},
		// Tables without any header.
		"number|name": {": 1; 2", ": Orm; Velmar"},
		"name|value":  {": Chairman; Manager", ": Ida Marsh; Eva Holt"},
		"item":        {": Orm; Velmar"},
		"record|holder|result|location|date": {
			": World record; Games record", ": [[Ida Marsh]]; [[Eva Holt]]", ": 1:07.03; 1:07.18",
			": [[Orm]], [[Spain]]; [[Ask]], [[Japan]]", ": 1 May 1990; 2 May 1991",
		},
		// In doubt, or where another column has the name, the key stays.
		"column1|Site":         {": 12; 40; 7", "Site: Orm; Velmar; Norby"},
		"column1|Name":         {": Orm; Velmar", "Name: Ask; Elm"},
		"Player|column2":       {"Player: Ida Marsh; Eva Holt", ": Orm; Velmar"},
		"column1|column2":      {": Front view", ": Side view"},
		"name|column2|column3": {": Orm; Velmar; Ask", ": 1990; 1991; 1995", ": 1993; 1996; 1999"},
	} {
		table := tableOf(columns...)
		doc.AssignKeys(table.Columns)
		var names []string
		for i, c := range read("en", table) {
			names = append(names, c.Name())
			if c.Key != table.Columns[i].Key {
				t.Errorf("%q: the key %s became %s, so its rules are lost", columns, table.Columns[i].Key, c.Key)
			}
		}
		if got := strings.Join(names, "|"); got != want {
			t.Errorf("%q are named %s, want %s", columns, got, want)
		}
	}
}

func TestBlankHeadersAreNamedInThePagesLanguage(t *testing.T) {
	table := tableOf(": Танки; Самолёты", "Всего: 12; 40")
	doc.AssignKeys(table.Columns)
	if got := read("ru", table)[0].Name(); got != "название" {
		t.Errorf("the labels are named %s", got)
	}
}
