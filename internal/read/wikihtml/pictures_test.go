package wikihtml

import (
	"testing"

	"github.com/wikitab/wikitab/internal/model/doc"
)

func onlyCell(t *testing.T, markup string) *doc.Cell {
	t.Helper()
	p, err := Parse([]byte(`<table class="wikitable"><tr><th>A<th>B<tr><td>`+markup+`<td>b</table>`), "Page", "en")
	if err != nil {
		t.Fatal(err)
	}
	return p.Tables[0].Rows[0].Cells[0]
}

func TestSmallPhotoIsAPicture(t *testing.T) {
	const folder = `<img alt="" src="//upload.wikimedia.org/wikipedia/commons/thumb/a/ab/`
	if onlyCell(t, folder+`Orm.jpg/50px-Orm.jpg" width="50">`).Pictures == "" {
		t.Error("a portrait gives no address")
	}
	if got := onlyCell(t, folder+`Tick.svg/50px-Tick.svg.png" width="50">`).Pictures; got != "" {
		t.Errorf("an icon gives %s", got)
	}
}

func TestCaptionIsAMinorLine(t *testing.T) {
	if got := onlyCell(t, `Orm Tower<div class="thumbcaption">At night</div>`).Minor; got != len("At night") {
		t.Errorf("%d bytes are minor", got)
	}
}

func TestMirrorWithoutPictures(t *testing.T) {
	cell := onlyCell(t, `<a href="/index.php/File:Flag_of_Norland.svg" title="File:Flag of Norland.svg">Norland's flag</a> `+
		`<a href="/index.php/Orm_Air">Orm</a>`)
	if cell.Text != "Orm" || len(cell.Links) != 1 || cell.Links[0].Title != "Orm Air" {
		t.Errorf("the cell is %q, with the links %v", cell.Text, cell.Links)
	}
}

func TestUnitsRowKeepsTheFormerKey(t *testing.T) {
	p, err := Parse([]byte(table("! Name|Length|Mass", "|(m)|(kg)", "a|1|2")), "Page", "en")
	if err != nil {
		t.Fatal(err)
	}
	if got := p.Tables[0].Columns[1].FormerKey; got != "Length" {
		t.Errorf("the former key is %q", got)
	}
}
