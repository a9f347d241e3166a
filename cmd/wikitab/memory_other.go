//go:build !unix

package main

import "math"

func allowedMemory() int64 { return math.MaxInt64 }
