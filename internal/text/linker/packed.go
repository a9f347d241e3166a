package linker

import (
	"encoding/binary"
	"math"
)

// packed is features in a quarter of their room. Most are 0 or 1, which take a byte, and a document has up to 600,000 such lists.
type packed string

const otherValue = 2 // the four bytes of a number follow

func pack(lists ...[]float32) packed {
	bytes := make([]byte, 0, 256)
	for _, list := range lists {
		for _, feature := range list {
			if feature == 0 || feature == 1 {
				bytes = append(bytes, byte(feature))
			} else {
				bytes = binary.LittleEndian.AppendUint32(append(bytes, otherValue), math.Float32bits(feature))
			}
		}
	}
	return packed(bytes)
}

func (p packed) appendTo(features []float32) []float32 {
	for i := 0; i < len(p); i++ {
		feature := float32(p[i])
		if p[i] == otherValue {
			feature = math.Float32frombits(binary.LittleEndian.Uint32([]byte(p[i+1 : i+5])))
			i += 4
		}
		features = append(features, feature)
	}
	return features
}
