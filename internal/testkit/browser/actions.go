package browser

import (
	"encoding/json"
	"strings"
)

// Resize sets the window's size in CSS pixels. A narrow one is a phone's.
func (b *Browser) Resize(width, height int) {
	b.t.Helper()
	const widestPhone = 600
	size := params{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width <= widestPhone}
	b.call("Emulation.setDeviceMetricsOverride", size, nil)
}

// Open loads a page.
func (b *Browser) Open(url string) {
	b.t.Helper()
	b.Loading(func() { b.call("Page.navigate", params{"url": url}, nil) })
}

// Loading does something that leads to another page, and waits for that.
func (b *Browser) Loading(action func()) {
	b.t.Helper()
	before := b.loads
	action()
	for b.loads == before {
		b.next()
	}
}

// Eval reads the value of a JavaScript expression, or of its promise, into the result unless that is nil.
func (b *Browser) Eval(expression string, result any) {
	b.t.Helper()
	var answer struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails json.RawMessage
	}
	b.call("Runtime.evaluate", params{"expression": expression, "returnByValue": true, "awaitPromise": true}, &answer)
	if answer.ExceptionDetails != nil {
		b.t.Fatalf("%s has thrown %s", expression, answer.ExceptionDetails)
	}
	if result != nil {
		b.check(json.Unmarshal(answer.Result.Value, result))
	}
}

// Text is what the first element that matches a selector shows.
func (b *Browser) Text(selector string) (text string) {
	b.t.Helper()
	b.Eval("document.querySelector("+Quote(selector)+").innerText", &text)
	return text
}

// Quote writes a text as a string of JavaScript.
func Quote(text string) string {
	quoted, _ := json.Marshal(text) // any string can be encoded
	return string(quoted)
}

// Click scrolls to the element that an expression gives, and clicks whatever is then on top of its middle.
func (b *Browser) Click(element string) {
	b.t.Helper()
	var at struct{ X, Y float64 }
	b.Eval(`(element => {
		element.scrollIntoView({block: 'center', inline: 'nearest'});
		const box = element.getClientRects()[0];
		return {x: box.x + box.width / 2, y: box.y + box.height / 2};
	})(`+element+`)`, &at)
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 1}, nil)
	}
}

var keyCodes = map[string]int{
	"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36,
	"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40,
}

// Press presses keys, each a character or a name such as "Enter" or "Shift+Tab".
func (b *Browser) Press(keys ...string) {
	b.t.Helper()
	const shift = 8
	for _, key := range keys {
		key, isShifted := strings.CutPrefix(key, "Shift+")
		event := params{"key": key, "windowsVirtualKeyCode": keyCodes[key]}
		if isShifted {
			event["modifiers"] = shift
		}
		if key == "Enter" {
			event["text"] = "\r"
		} else if len([]rune(key)) == 1 {
			event["text"] = key
		}
		for _, kind := range []string{"keyDown", "keyUp"} {
			event["type"] = kind
			b.call("Input.dispatchKeyEvent", event, nil)
		}
	}
}

// Type puts a text where the cursor is.
func (b *Browser) Type(text string) {
	b.t.Helper()
	b.call("Input.insertText", params{"text": text}, nil)
}

// Screenshot is a PNG of the window.
func (b *Browser) Screenshot() []byte {
	b.t.Helper()
	var picture struct{ Data []byte }
	b.call("Page.captureScreenshot", nil, &picture)
	return picture.Data
}

// LetScriptsFetch lets Eval ask the server for further pages, which the policy of one without scripts forbids.
// It holds from the next page on.
func (b *Browser) LetScriptsFetch() {
	b.t.Helper()
	b.call("Page.setBypassCSP", params{"enabled": true}, nil)
}
