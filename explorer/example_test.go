package explorer_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/wikitab/wikitab/explorer"
)

func ExampleTables() {
	tables, err := explorer.Tables([]byte(`<h2>Career</h2><table class="wikitable">
		<tr><th>Year<th>Team
		<tr><td>2019<td rowspan=2><a href="/wiki/Seattle_Storm">Seattle</a>
		<tr><td>2020</table>`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tables[0].Section, tables[0].Headers)
	for _, row := range tables[0].Rows {
		fmt.Println(row[0].Text, row[1].Text, row[1].Links)
	}
	// Output:
	// [Career] [Year Team]
	// 2019 Seattle [Seattle Storm]
	// 2020 Seattle [Seattle Storm]
}

func ExampleTake() {
	ctx := context.Background()
	pages, err := explorer.Open(ctx, explorer.Selection{Chapter: explorer.Chapter("en"), Pages: []string{"testdata/players"}}, explorer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	survey, err := explorer.Take(ctx, pages, nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, section := range survey.Sections {
		for _, header := range section.Headers {
			fmt.Println(section.Name, ">", header.Name, header.Samples)
		}
	}
	// Output:
	// Career > Year [2019 2020]
	// Career > Team [Seattle Chicago]
	// Career > GP [31 22]
}

func ExampleExplore() {
	ctx := context.Background()
	pages, err := explorer.Open(ctx, explorer.Selection{Pages: []string{"testdata/players"}}, explorer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	dir, err := os.MkdirTemp("", "job")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	done, err := explorer.Explore(ctx, pages, explorer.Job{Dir: dir})
	if err != nil {
		log.Panic(err)
	}
	fmt.Println(done.Survey)
	fmt.Println("Team:", done.File.Rules().Header("Career", "Team").Property)
	// Output:
	// 1 page: 1 table on 1 page, 2 rows; 0 lists on 0 pages; 6 cells in 1 section
	// Team: team
}
