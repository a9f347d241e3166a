// Package count counts the conditions that hold.
package count

// If is 1 for true and 0 for false.
func If(is bool) int {
	if is {
		return 1
	}
	return 0
}
