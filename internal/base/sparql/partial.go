package sparql

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"

	"github.com/wikitab/wikitab/internal/base/message"
	"github.com/wikitab/wikitab/internal/base/web"
)

var errTimeout = fmt.Errorf("%w: the server ran out of time", ErrIncomplete)

// check knows the ways in which a server says that it ran out of time or room, some of them with a 200.
func (c *Client) check(reply *web.Reply) error {
	switch {
	case reply.Status/100 == 2 && isPartial(reply):
		return c.timedOut(message.Printable(reply.Header.Get("X-SQL-Message")))
	case reply.Status/100 == 2:
		return nil
	case saysTimeout(reply) || reply.Status == http.StatusGatewayTimeout:
		return fmt.Errorf("%w: %w", errTimeout, reply.Err())
	case reply.Status == http.StatusInternalServerError && bytes.Contains(reply.Body, []byte(virtuosoSortCap)):
		return fmt.Errorf("%w: %w", ErrIncomplete, reply.Err())
	}
	return reply.Err()
}

// isPartial knows Virtuoso's "anytime" results: valid JSON with the rows that it had found when its time was up.
func isPartial(reply *web.Reply) bool {
	return reply.Status == http.StatusPartialContent ||
		reply.Header.Get("X-SQL-State") != "" || reply.Header.Get("X-SPARQL-Anytime") != ""
}

// Words of servers' errors.
const (
	virtuosoSortCap   = "SR353"
	blazegraphTimeout = "TimeoutException"
)

// timeoutSigns are the words of a query that took too long, by the reply's status.
var timeoutSigns = map[int][]string{
	http.StatusInternalServerError: {"S1TAT", "S1T00", "exceeds the limit of", blazegraphTimeout}, // Virtuoso's first
	http.StatusTooManyRequests:     {"timed out"},                                                 // QLever
	http.StatusServiceUnavailable:  {"Query timed out"},                                           // Fuseki
}

// saysTimeout tells a query that is too slow from a server that is busy, which is worth waiting for.
func saysTimeout(reply *web.Reply) bool {
	return slices.ContainsFunc(timeoutSigns[reply.Status], func(sign string) bool {
		return bytes.Contains(reply.Body, []byte(sign))
	})
}

// tooSlow makes one query's web.Request.Final. A gateway's timeout may be chance, so it gets one more try.
func tooSlow() func(*web.Reply) bool {
	gatewayTimeouts := 0
	return func(reply *web.Reply) bool {
		if reply.Status == http.StatusGatewayTimeout {
			gatewayTimeouts++
		}
		return saysTimeout(reply) || gatewayTimeouts > 1
	}
}

func (c *Client) timedOut(detail string) error {
	if detail == "" {
		return fmt.Errorf("%s: %w", c.endpoint.Host, errTimeout)
	}
	return fmt.Errorf("%s: %w. %s", c.endpoint.Host, errTimeout, detail)
}
