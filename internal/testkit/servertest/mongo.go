package servertest

import (
	"crypto/rand"
	"testing"
)

// NewMongo gives the URI of a database that one test has to itself, in the MongoDB that WIKITAB_TEST_MONGO names.
func NewMongo(t testing.TB) string {
	t.Helper()
	return address(t, "WIKITAB_TEST_MONGO") + "/test" + rand.Text()
}
