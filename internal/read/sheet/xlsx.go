package sheet

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/flate"
)

// Against zip bombs. Real workbooks unpack to about ten times their size.
const (
	maxGrowth    = 200
	freeUnpacked = 64 << 20
	maxSmallPart = 64 << 20 // any but a sheet and the strings
)

// xlsx is a workbook of Excel 2007 or later. It is not read with excelize, whose row iterator tells neither a cell's
// format nor what is merged.
type xlsx struct {
	parts  map[string]*zip.File // by their names in lower case
	texts  *sharedTexts
	styles styles
}

type relation struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

func (r relation) is(kind string) bool { return path.Base(r.Type) == kind }

func openXLSX(file *io.SectionReader, texts *sharedTexts) ([]grid, error) {
	archive, err := openZip(file)
	if err != nil {
		return nil, err
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	x := &xlsx{parts: map[string]*zip.File{}, texts: texts}
	room := uint64(max(maxGrowth*file.Size(), freeUnpacked))
	for _, part := range archive.File {
		if part.UncompressedSize64 > room { // archive/zip holds a part to the size that it states
			return nil, fmt.Errorf("the file is past the limit of unpacking to %d times its size", maxGrowth)
		}
		room -= part.UncompressedSize64
		x.parts[partName("", strings.ReplaceAll(part.Name, `\`, "/"))] = part
	}
	main, err := x.mainPart()
	if err != nil {
		return nil, err
	}
	return x.readBook(main)
}

func partName(folder, target string) string {
	if path.IsAbs(target) {
		folder = ""
	}
	return strings.ToLower(path.Join("/", folder, target))
}

func (x *xlsx) mainPart() (string, error) {
	if x.parts["/content.xml"] != nil {
		return "", errors.New("this is an OpenDocument file, such as ods; " + saveAs)
	}
	if x.parts["/_rels/.rels"] == nil {
		return "", errors.New("this is a zip archive; unpack it, and name its files")
	}
	relations, err := x.relations("/")
	if err != nil {
		return "", err
	}
	for _, r := range relations {
		if r.is("officeDocument") && path.Ext(r.Target) == ".bin" {
			return "", errors.New("this is an xlsb workbook; " + saveAs)
		} else if r.is("officeDocument") {
			return r.Target, nil
		}
	}
	return "", errNoWorkbook
}

// relations gives what a part refers to, with each target as a part's name.
func (x *xlsx) relations(part string) ([]relation, error) {
	var list struct {
		Relations []relation `xml:"Relationship"`
	}
	folder, name := path.Split(part)
	err := x.decode(folder+"_rels/"+name+".rels", &list)
	for i, r := range list.Relations {
		list.Relations[i].Target = partName(folder, r.Target)
	}
	return list.Relations, err
}

func (x *xlsx) with(name string, use func(io.Reader) error) error {
	part := x.parts[name]
	if part == nil {
		return damaged(fmt.Errorf("%q is missing", name))
	}
	in, err := part.Open()
	if err != nil {
		return damaged(err)
	}
	defer func() { _ = in.Close() }()
	return use(in)
}

func (x *xlsx) decode(name string, into any) error {
	return x.with(name, func(in io.Reader) error {
		if x.parts[name].UncompressedSize64 > maxSmallPart {
			return fmt.Errorf("its part %q is past the limit of %d MB", name, maxSmallPart>>20)
		}
		err := xml.NewDecoder(limitTags(in)).Decode(into)
		if err != nil && !errors.Is(err, errTags) {
			return damaged(err)
		}
		return err
	})
}

func (x *xlsx) readBook(main string) ([]grid, error) {
	var book struct {
		XMLName    xml.Name
		Properties struct {
			From1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			ID    string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := x.decode(main, &book); err != nil {
		return nil, err
	}
	if book.XMLName.Local != "workbook" {
		return nil, errNoWorkbook
	}
	if len(book.Sheets) > maxSheets {
		return nil, errSheets
	}
	x.styles.from1904 = book.Properties.From1904
	relations, err := x.relations(main)
	if err != nil {
		return nil, err
	}
	byID := map[string]relation{}
	var texts, styles string
	for _, r := range relations {
		byID[r.ID] = r
		if r.is("sharedStrings") {
			texts = r.Target
		} else if r.is("styles") {
			styles = r.Target
		}
	}
	if x.parts[texts] != nil { // some writers name it, and leave it out if it is empty
		if err := x.with(texts, x.readTexts); err != nil {
			return nil, err
		}
	}
	if styles != "" {
		if err := x.readStyles(styles); err != nil {
			return nil, err
		}
	}
	var grids []grid
	taken := map[string]bool{}
	for _, sheet := range book.Sheets {
		r := byID[sheet.ID]
		g := grid{name: tidy(sheet.Name), records: assemble(func(a *assembler) error { return x.readSheet(r.Target, a) })}
		switch isHidden := strings.Contains(strings.ToLower(sheet.State), "hidden"); {
		case r.Target == "" && !isHidden || r.Target != "" && taken[r.Target]:
			return nil, damaged(fmt.Errorf("sheet %q has no part of its own", g.name))
		case !r.is("worksheet"):
			g.unread = notCells
		case isHidden:
			g.unread = hidden
		}
		taken[r.Target] = true
		grids = append(grids, g)
	}
	return grids, nil
}

func (x *xlsx) readStyles(name string) error {
	type format struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var sheet struct {
		Formats []format `xml:"numFmts>numFmt"`
		Styles  []format `xml:"cellXfs>xf"`
	}
	err := x.decode(name, &sheet)
	for _, f := range sheet.Formats {
		x.styles.define(f.ID, f.Code)
	}
	for _, style := range sheet.Styles {
		x.styles.formats = append(x.styles.formats, style.ID)
	}
	return err
}
