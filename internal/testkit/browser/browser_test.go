package browser

import "testing"

func TestKeysAndClicksReachThePage(t *testing.T) {
	b := Start(t)
	b.Resize(390, 800)
	b.Open(`data:text/html,<input><button onclick="this.append(this.previousSibling.value)">said </button>`)
	b.Press("Tab", "a")
	b.Type("b")
	b.Press("Tab", "Enter")
	b.Click("document.querySelector('button')")
	if got := b.Text("button"); got != "said abab" {
		t.Errorf("the button says %q", got)
	}
}
