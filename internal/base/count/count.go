// Package count lets a sum take a condition.
package count

// If is 1 for true and 0 for false.
func If(is bool) int {
	if is {
		return 1
	}
	return 0
}
