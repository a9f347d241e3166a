//go:build !linux && !darwin

package program

// fileIdentity is unknown here. Windows gives a new file the creation time of one that it replaces.
func fileIdentity(string) string { return "" }
