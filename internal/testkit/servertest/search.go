package servertest

import (
	"crypto/rand"
	"strings"
	"testing"
)

// NewIndex gives the OpenSearch that WIKITAB_TEST_SEARCH names, and an index's name that one test has to itself.
func NewIndex(t testing.TB) (url, index string) {
	t.Helper()
	return address(t, "WIKITAB_TEST_SEARCH"), "test" + strings.ToLower(rand.Text())
}
