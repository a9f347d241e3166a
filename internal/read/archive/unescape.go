package archive

import (
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"slices"
	"unicode/utf16"
	"unicode/utf8"
)

var escapes = [256]byte{'"': '"', '\\': '\\', '/': '/', 'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t'}

// unescape gives the text of a JSON string without its quotes, in buf's storage.
func unescape(buf, text []byte) ([]byte, error) {
	out, n := slices.Grow(buf[:0], len(text))[:len(text)], 0
	for at := 0; at < len(text); {
		n, at = copyPlain(out, text, n, at)
		switch rest := text[at:]; {
		case len(rest) == 0:
		case len(rest) > 1 && escapes[rest[1]] != 0:
			out[n] = escapes[rest[1]]
			n, at = n+1, at+2
		case len(rest) > 5 && string(rest[1:5]) == "u003" && (rest[5] == 'c' || rest[5] == 'e'): // the brackets of every tag
			out[n] = '<' + rest[5] - 'c'
			n, at = n+1, at+6
		default:
			r, size := escapedRune(rest)
			if size == 0 {
				return nil, errSyntax
			}
			n, at = n+utf8.EncodeRune(out[n:], r), at+size
		}
	}
	return out[:n], nil
}

// copyPlain copies up to the next backslash, eight bytes at a time: escapes are too close together for a search to pay.
// What it writes past the backslash is overwritten later.
func copyPlain(out, text []byte, n, at int) (int, int) {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	for ; at+8 <= len(text); n, at = n+8, at+8 {
		word := binary.LittleEndian.Uint64(text[at:])
		binary.LittleEndian.PutUint64(out[n:], word)
		others := word ^ ones*'\\'
		if zeros := (others - ones) &^ others & highs; zeros != 0 {
			plain := bits.TrailingZeros64(zeros) / 8
			return n + plain, at + plain
		}
	}
	for ; at < len(text) && text[at] != '\\'; n, at = n+1, at+1 {
		out[n] = text[at]
	}
	return n, at
}

// escapedRune reads \uXXXX, or a surrogate pair of those. The size is 0 if there is none.
func escapedRune(text []byte) (r rune, size int) {
	r, ok := codeUnit(text)
	if !ok {
		return 0, 0
	}
	if utf16.IsSurrogate(r) {
		if low, ok := codeUnit(text[6:]); ok && utf16.DecodeRune(r, low) != utf8.RuneError {
			return utf16.DecodeRune(r, low), 12
		}
	}
	return r, 6
}

func codeUnit(text []byte) (rune, bool) {
	var unit [2]byte
	if len(text) < 6 || string(text[:2]) != `\u` {
		return 0, false
	}
	_, err := hex.Decode(unit[:], text[2:6])
	return rune(binary.BigEndian.Uint16(unit[:])), err == nil
}
