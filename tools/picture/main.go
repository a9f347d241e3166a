//go:build unix

// Picture runs a command on an emulated terminal, types into it, and saves screens as one PNG. It needs Chromium.
//
//	picture [-size 120x36] [-light] -o FILE.png [-step 'TEXT TO AWAIT=>KEYS']... -- COMMAND...
//
// Each step waits for its text, if it has any, and types its keys. Among them, <shot> takes a picture.
package main

import (
	"flag"
	"fmt"
	"html"
	"image/color"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"

	"github.com/wikitab/wikitab/internal/testkit/terminal"
)

const cellWidth, cellHeight, margin = 9, 19, 14

type options struct {
	width, height          int
	steps                  []string
	foreground, background color.Color
	output, scale          string
}

func main() {
	o := options{foreground: color.RGBA{0xdd, 0xe2, 0xea, 0xff}, background: color.RGBA{0x14, 0x18, 0x20, 0xff}}
	size, light := flag.String("size", "120x36", "of the terminal"), flag.Bool("light", false, "a light terminal")
	flag.StringVar(&o.output, "o", "screen.png", "the picture")
	flag.StringVar(&o.scale, "scale", "1", "pixels for each point")
	flag.Func("step", "TEXT=>KEYS", func(step string) error { o.steps = append(o.steps, step); return nil })
	flag.Parse()
	if _, err := fmt.Sscanf(*size, "%dx%d", &o.width, &o.height); err != nil || flag.NArg() == 0 {
		log.Fatal("give a size like 80x24, and a command")
	}
	if *light {
		o.foreground, o.background = color.RGBA{0x20, 0x24, 0x2c, 0xff}, color.White
	}
	shots, err := shoot(o)
	if err == nil {
		err = render(o, shots)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func shoot(o options) (shots []string, err error) {
	command := exec.Command(flag.Arg(0), flag.Args()[1:]...)
	command.Env = append(os.Environ(), "TERM=xterm-256color", "COLORTERM=truecolor")
	t, err := terminal.Start(command, o.width, o.height, o.background)
	if err != nil {
		return nil, err
	}
	defer func() {
		_ = command.Process.Kill()
		t.Wait()
	}()
	for _, step := range o.steps {
		text, keys, _ := strings.Cut(step, "=>")
		if err := t.Await(func(screen string) bool { return strings.Contains(screen, text) }); err != nil {
			return nil, err
		}
		for i, part := range strings.Split(keys, "<shot>") {
			if i > 0 {
				if err := t.Settle(600 * time.Millisecond); err != nil {
					return nil, err
				}
				t.Look(func(screen *vt.Emulator, _ []byte) { shots = append(shots, draw(o, screen)) })
			}
			if err := t.Type(part); err != nil {
				return nil, err
			}
		}
	}
	return shots, nil
}

func hex(c color.Color) string {
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

// draw places each cell by itself, so that the picture shows the terminal's columns whatever the font.
func draw(o options, screen *vt.Emulator) string {
	var page strings.Builder
	fmt.Fprintf(&page, `<div style="width:%dpx;height:%dpx">`, o.width*cellWidth, o.height*cellHeight)
	for y := range o.height {
		for x := range o.width {
			cell := screen.CellAt(x, y)
			if cell == nil || cell.Width == 0 {
				continue
			}
			ink, paper := o.foreground, o.background
			if cell.Style.Fg != nil {
				ink = cell.Style.Fg
			}
			if cell.Style.Bg != nil {
				paper = cell.Style.Bg
			}
			if cell.Style.Attrs&uv.AttrReverse != 0 {
				ink, paper = paper, ink
			}
			style := fmt.Sprintf("left:%dpx;top:%dpx;width:%dpx;color:%s;background:%s",
				x*cellWidth, y*cellHeight, cell.Width*cellWidth, hex(ink), hex(paper))
			if cell.Style.Attrs&uv.AttrBold != 0 {
				style += ";font-weight:bold"
			}
			if cell.Style.Attrs&uv.AttrItalic != 0 {
				style += ";font-style:italic"
			}
			fmt.Fprintf(&page, `<span style="%s">%s</span>`, style, html.EscapeString(cell.Content))
		}
	}
	return page.String() + "</div>"
}

func render(o options, shots []string) error {
	dir, err := os.MkdirTemp("", "wikitab-picture")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	page := fmt.Sprintf(`<!DOCTYPE html><meta charset=utf-8>`+
		`<style>body{margin:0;background:%s;font:15px/%dpx "DejaVu Sans Mono",monospace}`+
		`div{position:relative;float:left;margin:%dpx}span{position:absolute;height:%[2]dpx;white-space:pre;overflow:hidden}</style>%[4]s`,
		hex(o.background), cellHeight, margin, strings.Join(shots, ""))
	if err := os.WriteFile(filepath.Join(dir, "page.html"), []byte(page), 0o666); err != nil {
		return err
	}
	across := min(len(shots), 2)
	down := (len(shots) + 1) / 2
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
		"--disable-sync", "--hide-scrollbars", "--user-data-dir=" + dir,
		"--force-device-scale-factor=" + o.scale, "--screenshot=" + o.output,
		fmt.Sprintf("--window-size=%d,%d", across*(o.width*cellWidth+2*margin), down*(o.height*cellHeight+2*margin)),
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	if said, err := exec.Command("chromium", append(args, "file://"+filepath.Join(dir, "page.html"))...).CombinedOutput(); err != nil {
		return fmt.Errorf("chromium: %w\n%s", err, said)
	}
	return nil
}
