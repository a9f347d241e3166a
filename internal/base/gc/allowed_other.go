//go:build !unix

package gc

import "math"

func allowedMemory() int64 { return math.MaxInt64 }
